import type { MatchOf, Schemas } from "../../../api/types";

/** A match as the server sends it, with every default filled in. The generated type leaves the options optional. */
export type ConnectXMatch = MatchOf<"connectx"> & { options: Required<Omit<Schemas["ConnectXOptions"], "firstSeat">> };

import type { ReactElement } from "react";
import type { MatchOf } from "../../../session/types";
import { Rack } from "./Rack";

/** The rack as it stands. */
export default function Thumbnail({ match }: { match: MatchOf<"connectx"> }): ReactElement {
  return (
    <Rack columns={match.options.columns} cells={match.state.cells} colors={match.seats.map(({ color }) => color)} />
  );
}

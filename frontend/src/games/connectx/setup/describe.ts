import type { Match, Schemas } from "../../../api/types";
import { words } from "../strings";

export function describe({ options }: Match): string[] {
  const { columns, rows, connect, winsNeeded, turnSeconds } = options as Required<Schemas["ConnectXOptions"]>;
  const timer = turnSeconds > 0 ? [words.timer(turnSeconds)] : [];
  return [words.board(columns, rows, connect), words.target(winsNeeded), ...timer];
}

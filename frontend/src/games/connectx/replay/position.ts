import type { Schemas } from "../../../api/types";
import { type Cells, empty } from "../play/grid";

type Options = Schemas["ConnectXOptions"];

type Step = Schemas["Replay"]["steps"][number];

const takesTurn = ({ type }: Step): boolean => type === "move" || type === "timeout";
const turnOf = ({ seat, change }: Step): number => ("skipped" in change ? change.skipped : null) ?? seat;

/** Which of two seats is on turn after so many steps. A round's starter may be drawn, so what came next tells best. */
export function turnAfter(steps: readonly Step[], count: number): number {
  const next = steps.slice(count).find(takesTurn);
  if (next) return turnOf(next);
  const last = steps.findLast(takesTurn);
  return last ? 1 - turnOf(last) : 0;
}

/** Drops that rebuild a position, from the bottom row up. */
export function openingOf(cells: Cells, columns: number): Options["opening"] {
  return cells.flatMap((seat, cell) => (seat === empty ? [] : [{ seat, column: (cell % columns) + 1 }])).reverse();
}

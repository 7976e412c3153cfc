import { type Level, levels } from "../../../features/computer/levels";

/** The rung to try: the one above the highest that is beaten, and from the top, any that was skipped. */
export function nextRung(beaten: readonly number[]): Level | undefined {
  const open = levels.filter((level) => !beaten.includes(level));
  return open.find((level) => level > Math.max(0, ...beaten)) ?? open[0];
}

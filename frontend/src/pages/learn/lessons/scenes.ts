import type { Position, Schemas } from "../../../session/types";

/** What a lesson or a puzzle says of a move. */
export interface Answer extends Omit<Schemas["LessonAnswer"], "verdict"> {
  verdict: Schemas["PuzzleAnswer"]["verdict"];
}

/** What the board shows for a while. */
export interface Scene {
  position: Position;
  /** A right move. */
  hint?: string;
  /** The opponent's next move, which punishes a wrong one. */
  danger?: string;
  /** How long it stays, unless it is the last. */
  ms?: number;
}

/** In milliseconds: long enough for a child to see a move land, and for a wrong one to see why. */
const pause = { reply: 700, shown: 1100, danger: 1300, aftermath: 1500 };

export const isOver = (verdict: Answer["verdict"] | undefined): boolean => verdict === "done" || verdict === "shown";
export const isWrong = (verdict: Answer["verdict"]): boolean => !isOver(verdict) && verdict !== "right";

/** Plays out the answer to a move that was made in `asked`. A wrong move's scenes end back there. */
export function scenesOf(asked: Scene, { verdict, positions, hint }: Answer): Scene[] {
  if (!isWrong(verdict)) {
    const ms = verdict === "shown" ? pause.shown : pause.reply;
    return positions.map((position, i) => (i < positions.length - 1 ? { position, ms } : { position, hint }));
  }
  const shown = positions.map((position, i): Scene => {
    const next = positions[i + 1]?.moves.at(-1);
    if (next === undefined) return { position, ms: pause.aftermath };
    return position.turn === asked.position.turn
      ? { position, ms: pause.reply }
      : { position, danger: next, ms: pause.danger };
  });
  return [...shown, asked];
}

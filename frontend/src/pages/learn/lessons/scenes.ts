import type { Position, Schemas } from "../../../session/types";

type Answer = Schemas["LessonAnswer"];

/** What the board shows for a while. */
export interface Scene {
  position: Position;
  /** A right move. Only a scene that has one takes a move. */
  hint?: string;
  /** The opponent's next move, which punishes a wrong one. */
  danger?: string;
  /** How long it stays, unless it is the last. */
  ms?: number;
}

/** In milliseconds: long enough for a child to see a move land, and for a wrong one to see why. */
const pause = { reply: 700, danger: 1300, aftermath: 1500 };

export const isWrong = (verdict: Answer["verdict"]): boolean => verdict !== "done" && verdict !== "right";

/** Plays out the answer to a move that was made in `asked`. A wrong move's scenes end back there. */
export function scenesOf(asked: Scene, { verdict, positions, hint }: Answer): Scene[] {
  if (!isWrong(verdict)) {
    return positions.map((position, i) =>
      i < positions.length - 1 ? { position, ms: pause.reply } : { position, hint },
    );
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

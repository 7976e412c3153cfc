import type { Color, Piece } from "../board/model";
import { isGray, onFarRow } from "./positions";

/** The size on which a refereed game is played. */
export const REFEREED_SIZE = 8;

/** The cells of the checkers that stand where the rules allow none: on gray, or uncrowned on the far row. */
export function misplaced(pieces: readonly Piece[]): number[] {
  return pieces
    .filter(({ cell, color, king }) => isGray(cell, REFEREED_SIZE) || (!king && onFarRow(color, cell, REFEREED_SIZE)))
    .map((piece) => piece.cell);
}

/** Writes a position with no misplaced checker as a FEN, in which Red is called White. */
export function toFen(pieces: readonly Piece[], turn: Color): string {
  const side = (color: Color): string =>
    pieces
      .filter((piece) => piece.color === color)
      .sort((a, b) => a.cell - b.cell)
      .map(({ cell, king }) => `${king ? "K" : ""}${Math.floor(cell / 2) + 1}`)
      .join(",");
  return `${turn === "red" ? "W" : "B"}:W${side("red")}:B${side("black")}`;
}

import type { Color, Piece } from "../board/model";
import { variantsOfSize } from "../rules/variants";
import { isGray, onFarRow } from "./positions";

/** Whether any rule set is played on a board of this size. */
export const isRefereed = (size: number): boolean => variantsOfSize(size).length > 0;

/** The cells of the checkers that stand where the rules allow none: on gray, or uncrowned on the far row. */
export function misplaced(pieces: readonly Piece[], size: number): number[] {
  return pieces
    .filter(({ cell, color, king }) => isGray(cell, size) || (!king && onFarRow(color, cell, size)))
    .map((piece) => piece.cell);
}

/** Writes a position of a refereed size, with no misplaced checker, as a FEN, in which Red is called White. */
export function toFen(pieces: readonly Piece[], turn: Color): string {
  const side = (color: Color): string =>
    pieces
      .filter((piece) => piece.color === color)
      .sort((a, b) => a.cell - b.cell)
      .map(({ cell, king }) => `${king ? "K" : ""}${Math.floor(cell / 2) + 1}`)
      .join(",");
  return `${turn === "red" ? "W" : "B"}:W${side("red")}:B${side("black")}`;
}

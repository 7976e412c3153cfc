import type { Color, Piece } from "../board/model";
import { fenOf } from "../replay/fen";
import { facts, squareNames, type Variant, variantsOfSize } from "../rules/variants";
import { isGray, onFarRow } from "./positions";

/** Whether any rule set is played on a board of this size. */
export const isRefereed = (size: number): boolean => variantsOfSize(size).length > 0;

/** The cells of the checkers that stand where the rules allow none: on gray, or uncrowned on the far row. */
export function misplaced(pieces: readonly Piece[], size: number): number[] {
  return pieces
    .filter(({ cell, color, king }) => isGray(cell, size) || (!king && onFarRow(color, cell, size)))
    .map((piece) => piece.cell);
}

/** Moves checkers between the free board and a rule set's. On a mirrored board, left and right change places. */
export function transpose<P extends Piece>(pieces: readonly P[], variant: Variant): P[] {
  const { size, mirrored } = facts[variant];
  return pieces
    .map((piece) => (mirrored ? { ...piece, cell: piece.cell + size - 1 - 2 * (piece.cell % size) } : piece))
    .sort((a, b) => a.cell - b.cell);
}

/** Writes a position with no misplaced checker as a FEN of a rule set, in which Red is called White. */
export function toFen(pieces: readonly Piece[], turn: Color, variant: Variant): string {
  return fenOf(transpose(pieces, variant), turn, squareNames(variant));
}

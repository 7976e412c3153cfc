import type { Color, Piece } from "../board/model";

/** In the order of the seats. */
export const COLORS: readonly Color[] = ["red", "black"];

/** Gives a number from 0 up to but not including 1, as `Math.random` does. */
export type Random = () => number;

const rowOf = (cell: number, size: number): number => Math.floor(cell / size);

/** The upper-left square is gray, and checkers belong on the other colour. */
export const isGray = (cell: number, size: number): boolean => (rowOf(cell, size) + (cell % size)) % 2 === 0;

/** Whether a man of that colour would be crowned on this cell. */
export const onFarRow = (color: Color, cell: number, size: number): boolean =>
  rowOf(cell, size) === (color === "red" ? 0 : size - 1);

const allCells = (size: number): number[] => Array.from({ length: size * size }, (_, cell) => cell);
const playCells = (size: number): number[] => allCells(size).filter((cell) => !isGray(cell, size));
const pick = <T>(items: readonly T[], random: Random): T | undefined => items[Math.floor(random() * items.length)];

/** The New Game position: black at the top, red at the bottom. */
export function opening(size: number): Piece[] {
  const rows = Math.max(1, Math.floor((size - 2) / 2));
  return playCells(size).flatMap((cell): Piece[] => {
    const row = rowOf(cell, size);
    if (row < rows) return [{ cell, color: "black", king: false }];
    return row >= size - rows ? [{ cell, color: "red", king: false }] : [];
  });
}

/** Two equal sides, scattered as a real game could leave them. */
export function randomPosition(size: number, random: Random): Piece[] {
  const fullSide = opening(size).length / 2;
  const side = Math.ceil(fullSide * (0.4 + 0.6 * random()));
  return playCells(size)
    .map((cell) => ({ cell, order: random() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, 2 * side)
    .map(({ cell }, index) => {
      const color = index % 2 === 0 ? "red" : "black";
      return { cell, color, king: onFarRow(color, cell, size) || random() < 0.1 };
    });
}

/** An empty cell, gray only when no other is left. */
export function randomEmptyCell(pieces: readonly Piece[], size: number, random: Random): number | undefined {
  const filled = new Set(pieces.map((piece) => piece.cell));
  const empty = (cells: number[]): number[] => cells.filter((cell) => !filled.has(cell));
  return pick(empty(playCells(size)), random) ?? pick(empty(allCells(size)), random);
}

/** Any checker to an empty cell. */
export function randomMove(pieces: readonly Piece[], size: number, random: Random): [number, number] | undefined {
  const from = pick(pieces, random)?.cell;
  const to = randomEmptyCell(pieces, size, random);
  return from === undefined || to === undefined ? undefined : [from, to];
}

/** The only colour on the board, if there is exactly one. */
export function survivor(pieces: readonly Piece[]): Color | null {
  const color = pieces[0]?.color;
  return color && pieces.every((piece) => piece.color === color) ? color : null;
}

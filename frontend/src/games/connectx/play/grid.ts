import type { Color } from "../../../session/types";

/** The seat whose token is in each cell, or `empty`, row by row from the upper left. */
export type Cells = readonly number[];

export const empty = -1;

/** The two seats' colours, where no match has chosen them. */
export const usualColors: readonly Color[] = ["red", "yellow"];

/** The seats of a column's tokens, from the bottom up. */
export function stackOf(cells: Cells, columns: number, column: number): number[] {
  return cells.filter((seat, cell) => cell % columns === column && seat !== empty).reverse();
}

/** Where a token dropped in a column comes to rest, unless the column is full. */
export function landingOf(cells: Cells, columns: number, column: number): number | undefined {
  const cell = cells.length - columns * (stackOf(cells, columns, column).length + 1) + column;
  return cell < 0 ? undefined : cell;
}

export function placeOf(cell: number, columns: number): { row: number; column: number } {
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** Drops that rebuild a position, from the bottom row up. */
export function openingOf(cells: Cells, columns: number): { seat: number; column: number }[] {
  return cells.flatMap((seat, cell) => (seat === empty ? [] : [{ seat, column: (cell % columns) + 1 }])).reverse();
}

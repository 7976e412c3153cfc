import type { Color, Piece } from "../board/model";

/** A position as PDN writes it, with each side's squares in the order of their numbers, or else of the pieces. */
export function fenOf(pieces: readonly Piece[], turn: Color, names: ReadonlyMap<number, string>): string {
  const number = ({ cell }: Piece): number => Number(names.get(cell)) || 0;
  const squares = (side: Color): string =>
    pieces
      .filter(({ color }) => color === side)
      .sort((a, b) => number(a) - number(b))
      .map(({ cell, king }) => `${king ? "K" : ""}${names.get(cell)}`)
      .join();
  return `${turn === "red" ? "W" : "B"}:W${squares("red")}:B${squares("black")}`;
}

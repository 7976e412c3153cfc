import type { ReactElement } from "react";
import { Flags } from "../../Flags";
import type { PositionPictureProps } from "../../game";
import { Position } from "../board/Position";
import { HintArrow } from "./HintArrow";

/** The fewest squares that a picture shows along its side. */
const smallest = 4;

/** The part of the board in which the move is made, with the checkers near its end. */
export default function PositionPicture({
  position,
  move,
  flags = [],
}: PositionPictureProps<"checkers">): ReactElement {
  const { size, mirrored, pieces, routes } = position.state;
  const path = routes.find((route) => route.move === move)?.path ?? [0, size ** 2 - 1];
  const columnOf = (cell: number): number => cell % size;
  const rowOf = (cell: number): number => Math.floor(cell / size);
  const end = path.at(-1) ?? 0;
  const isNear = (cell: number): boolean => [columnOf, rowOf].every((line) => Math.abs(line(cell) - line(end)) <= 2);
  const shown = [...path, ...pieces.map(({ cell }) => cell).filter(isNear)];
  const [columns, rows] = [spanOf(shown.map(columnOf)), spanOf(shown.map(rowOf))];
  const side = Math.max(smallest, columns.length, rows.length);
  const edge = ({ middle }: Span): number => Math.max(0, Math.min(size - side, Math.floor(middle - side / 2)));
  return (
    <svg viewBox={`${edge(columns)} ${edge(rows)} ${side} ${side}`} aria-hidden="true">
      <svg width={size} height={size} aria-hidden="true">
        <Position size={size} mirrored={mirrored} pieces={pieces} />
        <Flags cells={flags} columns={size} rows={size} />
        {move && <HintArrow path={path} size={size} flipped={false} />}
      </svg>
    </svg>
  );
}

interface Span {
  middle: number;
  length: number;
}

function spanOf(lines: number[]): Span {
  const [start, end] = [Math.min(...lines), Math.max(...lines) + 1];
  return { middle: (start + end) / 2, length: end - start };
}

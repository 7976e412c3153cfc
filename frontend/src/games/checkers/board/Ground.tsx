import type { ReactElement } from "react";
import type { BoardName } from "../look/look";
import { playSquaresPath } from "./playSquares";
import "./paints.css";

/** How many squares wide the picture of wood is. */
const tile = 10;

interface Props {
  board: BoardName;
  size: number;
  /** The upper left square is dark, not light. */
  mirrored?: boolean;
}

/** The bare squares of a board, in units of squares. `data-board` on its `svg`, or above, chooses the paints. */
export function Ground({ board, size, mirrored }: Props): ReactElement {
  const edges = Array.from({ length: Math.ceil(size / tile) }, (_, index) => index * tile);
  return (
    <g transform={mirrored ? `matrix(-1 0 0 1 ${size} 0)` : undefined}>
      <path className="board-play" d={playSquaresPath(size)} />
      {/* The wood covers the plain squares, which show until it has loaded. */}
      {board === "wood" &&
        edges.flatMap((y) =>
          edges.map((x) => (
            <image key={`${x} ${y}`} href="graphics/wood.webp" x={x} y={y} width={tile} height={tile} />
          )),
        )}
    </g>
  );
}

import type { ReactElement } from "react";
import "./Stars.css";

const star = "m.5 .16 .1 .22 .24 .03-.18 .17 .05 .24-.21-.12-.21 .12 .05-.24-.18-.17 .24-.03z";

/** Lies over a board, with a star on each of some cells, which count row by row from the upper left as it is seen. */
export function Stars({
  cells,
  columns,
  rows,
}: {
  cells: readonly number[];
  columns: number;
  rows: number;
}): ReactElement {
  return (
    <svg className="board-stars" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {cells.map((cell) => (
        <path key={cell} d={star} transform={`translate(${cell % columns} ${Math.floor(cell / columns)})`} />
      ))}
    </svg>
  );
}

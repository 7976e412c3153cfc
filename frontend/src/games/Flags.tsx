import type { ReactElement } from "react";
import "./Flags.css";

/** A pole with a waving cloth, in one cell. It is no star, since some pieces bear one. */
const flag = "M.24 .88V.14h.08v.04q.13-.08 .26 0t.26 0v.38q-.13 .08-.26 0t-.26 0v.32z";

/** Lies over a board, with a flag on each of some cells, which count row by row from the upper left as it is seen. */
export function Flags({
  cells,
  columns,
  rows,
}: {
  cells: readonly number[];
  columns: number;
  rows: number;
}): ReactElement {
  return (
    <svg className="board-flags" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {cells.map((cell) => (
        <path key={cell} d={flag} transform={`translate(${cell % columns} ${Math.floor(cell / columns)})`} />
      ))}
    </svg>
  );
}

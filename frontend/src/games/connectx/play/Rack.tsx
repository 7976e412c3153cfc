import type { ReactElement, ReactNode } from "react";
import type { Color } from "../../../session/types";
import { Token } from "../Token";
import { type Cells, placeOf } from "./grid";

interface RackProps {
  columns: number;
  cells: Cells;
  /** Each seat's colour. */
  colors: readonly Color[];
  /** Drawn over it, one unit to a cell. */
  children?: ReactNode;
}

/** A still picture of a position. It is hidden from screen readers. */
export function Rack({ columns, cells, colors, children }: RackProps): ReactElement {
  const rows = cells.length / columns;
  const places = cells.map((seat, cell) => ({ ...placeOf(cell, columns), cell, color: colors[seat] }));
  // A round cap on a line of no length is a disc.
  const holes = places.map(({ column, row }) => `M${column}.5 ${row}.5h0`).join("");
  return (
    <svg viewBox={`-0.25 -0.25 ${columns + 0.5} ${rows + 0.5}`} aria-hidden="true">
      <rect x="-0.25" y="-0.25" width={columns + 0.5} height={rows + 0.5} rx="0.5" fill="var(--gum)" />
      <path d={holes} stroke="var(--ground)" strokeWidth="0.8" strokeLinecap="round" />
      {places.map(
        ({ cell, column, row, color }) =>
          color && (
            <svg key={cell} x={column + 0.07} y={row + 0.07} width="0.86" height="0.86" aria-hidden="true">
              <Token color={color} />
            </svg>
          ),
      )}
      {children}
    </svg>
  );
}

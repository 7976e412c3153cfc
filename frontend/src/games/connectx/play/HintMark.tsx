import type { ReactElement } from "react";
import { Icon } from "../../../ui/Icon";
import { cellStyle } from "./Board";
import { type Cells, landingOf } from "./grid";
import "./HintMark.css";

/** Goes inside a `Board`: outlines a column from its top down to where a token would land. */
export function HintMark({
  cells,
  columns,
  column,
}: {
  cells: Cells;
  columns: number;
  column: number;
}): ReactElement | null {
  const landing = landingOf(cells, columns, column);
  if (landing === undefined) return null;
  return (
    <div className="rack-hint" style={cellStyle(landing, columns)} data-testid="hint">
      <Icon name="bulb" />
    </div>
  );
}

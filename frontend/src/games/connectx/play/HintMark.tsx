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
  danger,
}: {
  cells: Cells;
  columns: number;
  column: number;
  /** It warns of a move, rather than advises one. */
  danger?: boolean;
}): ReactElement | null {
  const landing = landingOf(cells, columns, column);
  if (landing === undefined) return null;
  return (
    <div className="rack-hint" style={cellStyle(landing, columns)} data-testid="hint" data-danger={danger}>
      <Icon name={danger ? "alert" : "bulb"} />
    </div>
  );
}

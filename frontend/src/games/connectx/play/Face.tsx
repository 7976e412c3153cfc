import { memo, type ReactElement } from "react";

/** In cells. Board.css leaves the same room around the grid. */
const rim = 0.2;
const radius = 0.41;

function holesOf(rows: number, columns: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return Array.from(
    { length: rows * columns },
    (_, cell) =>
      `M${(cell % columns) + 0.5 - radius} ${Math.floor(cell / columns) + 0.5}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`,
  ).join("");
}

/** The front of the toy: a plate with a hole for each cell, on two feet. Tokens fall behind it. */
export const Face = memo(function Face({ rows, columns }: { rows: number; columns: number }): ReactElement {
  const holes = holesOf(rows, columns);
  const corner = `a${2 * rim} ${2 * rim} 0 0 1`;
  const [across, down, turn] = [columns - 2 * rim, rows - 2 * rim, 2 * rim];
  const plate = `M${rim} ${-rim}h${across}${corner} ${turn} ${turn}v${down}${corner} ${-turn} ${turn}h${-across}${corner} ${-turn} ${-turn}v${-down}${corner} ${turn} ${-turn}z`;
  return (
    <svg className="rack-face" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {[0.2, columns - 0.95].map((x) => (
        <rect key={x} className="rack-foot" x={x} y={rows + 0.1} width="0.75" height="0.4" rx="0.16" />
      ))}
      <path className="rack-depth" d={plate + holes} transform="translate(0 0.06)" />
      <path className="rack-plate" d={plate + holes} />
      <path className="rack-holes" d={holes} />
      <path className="rack-shine" d={`M0.3 -0.08H${columns * 0.4}m0.16 0h0.14`} />
    </svg>
  );
});

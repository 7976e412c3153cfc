import type { ReactElement } from "react";
import { arrowOutline } from "../board/arrow";
import { centreOf } from "../board/geometry";
import "./HintArrow.css";

/** In squares. */
const shaft = 0.2;

/** Lies over the board, with an arrow for each hop of a move. */
export function HintArrow({
  path,
  size,
  flipped,
  danger,
}: {
  path: readonly number[];
  size: number;
  flipped: boolean;
  /** It warns of a move, rather than advises one. */
  danger?: boolean;
}): ReactElement {
  const stops = path.map((cell) => centreOf(cell, { size, flipped, perspective: false }));
  const arrows = stops.slice(1).map((to, hop) => arrowOutline(stops[hop] ?? to, to, shaft));
  return (
    <svg
      className="checkers-hint"
      viewBox={`0 0 ${size} ${size}`}
      aria-hidden="true"
      data-testid="hint"
      data-danger={danger}
    >
      <path d={arrows.map((outline) => `M${outline.map(({ x, y }) => `${x} ${y}`).join(" ")}z`).join("")} />
    </svg>
  );
}

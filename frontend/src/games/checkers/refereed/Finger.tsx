import type { ReactElement } from "react";
import { prefersReducedMotion } from "../../../lib/motion";
import { centreOf } from "../board/geometry";
import "./Finger.css";

/** A hand whose fingertip is at the origin, in squares. */
const hand =
  "M-.09 .06a.09 .09 0 0 1 .18 0v.26a.08 .08 0 0 1 .16 .03a.08 .08 0 0 1 .15 .04a.07 .07 0 0 1 .14 .05v.2q0 .3-.3 .3" +
  "q-.2 0-.3-.14l-.22-.3a.08 .08 0 0 1 .12-.1l.07 .09z";

/** Lies over the board, and acts out a move a few times for someone who has never dragged a checker. */
export function Finger({
  path,
  size,
  flipped,
}: {
  path: readonly number[];
  size: number;
  flipped: boolean;
}): ReactElement | null {
  if (prefersReducedMotion()) return null;
  const stops = path.map((cell) => centreOf(cell, { size, flipped, perspective: false }));
  const way = `M${stops.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
  const timing = { dur: `${1.6 + 0.5 * path.length}s`, repeatCount: 4 };
  return (
    <svg className="checkers-finger" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={hand} style={{ animationDuration: timing.dur, animationIterationCount: timing.repeatCount }}>
        <animateMotion path={way} keyPoints="0;0;1;1" keyTimes="0;0.3;0.7;1" calcMode="linear" {...timing} />
      </path>
    </svg>
  );
}

import type { ReactElement } from "react";

interface Place {
  x: number;
  y: number;
  size?: number;
}

/** The smile that every toy wears, about 28 units wide at size 1. */
export function Face({ x, y, size = 1 }: Place): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <path className="sticker-shine" d="M-14 5h2M12 5h2" stroke="var(--berry)" strokeOpacity=".4" strokeWidth="5" />
      <path d="M-7-3v3M7-3v3" strokeWidth="4.5" />
      <path d="M-4 5q4 5 8 0" />
    </g>
  );
}

export function Sparkle({ x, y, size = 1 }: Place): ReactElement {
  return (
    <path
      d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z"
      transform={`translate(${x} ${y}) scale(${size})`}
      fill="var(--sunny)"
      strokeWidth="1.8"
    />
  );
}

/** A small crown, whose foot is at the place. */
export function Crown({ x, y, size = 1 }: Place): ReactElement {
  return (
    <path
      d="M-11 0-14-16l8 6 6-10 6 10 8-6-3 16z"
      transform={`translate(${x} ${y}) scale(${size})`}
      fill="var(--sunny)"
    />
  );
}

/** A gleam of light on something round. */
export function Shine({ d }: { d: string }): ReactElement {
  return <path className="sticker-shine" d={d} stroke="var(--enamel)" strokeOpacity=".75" strokeWidth="3.5" />;
}

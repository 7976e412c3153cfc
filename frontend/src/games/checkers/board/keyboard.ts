import { cellAt, cornerOf, type Layout } from "./geometry";

const steps: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** Where a key takes the cursor, in the directions of the screen, or null if it is not a key that moves it. */
export function stepCursor(cell: number, key: string, layout: Layout): number | null {
  const step = steps[key];
  if (!step) return null;
  const { x, y } = cornerOf(cell, layout);
  const clamp = (line: number): number => Math.max(0, Math.min(layout.size - 1, line));
  return cellAt({ x: clamp(x + step[0]), y: clamp(y + step[1]) }, layout);
}

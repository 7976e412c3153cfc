export interface Point {
  x: number;
  y: number;
}

/** How a board is shown. Points on it are measured in squares from the upper left corner as it is seen. */
export interface Layout {
  size: number;
  flipped: boolean;
  perspective: boolean;
}

/** The tilt, with lengths in board widths. It keeps the near edge inside the box of the flat board. */
const tilt = { degrees: 32, distance: 2, scale: 0.86, rise: 0.03 };

/** The CSS transform that `toBoard` undoes. It needs a container as wide as the board. */
export const tiltTransform = `translateY(${-tilt.rise * 100}%) perspective(${tilt.distance * 100}cqw) rotateX(${tilt.degrees}deg) scale(${tilt.scale})`;

/** The radius of the disc in the pictures, in squares. */
const discRadius = 0.44;

/** The upper left corner of a cell. */
export function cornerOf(cell: number, { size, flipped }: Layout): Point {
  const seen = flipped ? size * size - 1 - cell : cell;
  return { x: seen % size, y: Math.floor(seen / size) };
}

export function centreOf(cell: number, layout: Layout): Point {
  const { x, y } = cornerOf(cell, layout);
  return { x: x + 0.5, y: y + 0.5 };
}

/** The cell under a point, or null off the board. */
export function cellAt({ x, y }: Point, { size, flipped }: Layout): number | null {
  if (!(x >= 0 && x < size && y >= 0 && y < size)) return null;
  const seen = Math.floor(y) * size + Math.floor(x);
  return flipped ? size * size - 1 - seen : seen;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function onDisc(point: Point, cell: number, layout: Layout): boolean {
  return distance(point, centreOf(cell, layout)) <= discRadius;
}

/** The point of the board that is seen at a point of the window. `box` is where the board lies when flat. */
export function toBoard(client: Point, box: { left: number; top: number; width: number }, layout: Layout): Point {
  const flat = { x: (client.x - box.left) / box.width, y: (client.y - box.top) / box.width };
  const { x, y } = layout.perspective ? untilt(flat) : flat;
  return { x: x * layout.size, y: y * layout.size };
}

function untilt(seen: Point): Point {
  const angle = (tilt.degrees * Math.PI) / 180;
  const slope = Math.sin(angle) / tilt.distance;
  // Nothing on the board's plane is seen above the horizon, so a pointer up there is held just below it.
  const down = Math.max(seen.y - 0.5 + tilt.rise, (-0.9 * Math.cos(angle)) / slope);
  const y = down / (Math.cos(angle) + down * slope);
  const x = (seen.x - 0.5) * (1 - y * slope);
  return { x: x / tilt.scale + 0.5, y: y / tilt.scale + 0.5 };
}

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

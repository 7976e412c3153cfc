import { centreOf, distance, type Layout, type Point } from "./geometry";
import type { Board } from "./model";

/** The outline of an arrow with its tail at `from` and its tip at `to`, for a shaft of the given width. */
export function arrowOutline(from: Point, to: Point, width: number): Point[] {
  const length = distance(from, to);
  if (length === 0) return [];
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const at = (forward: number, aside: number): Point => ({
    x: from.x + along.x * forward - along.y * aside,
    y: from.y + along.y * forward + along.x * aside,
  });
  const head = Math.min(width * 2.6, length * 0.6);
  const shaft = Math.min(width / 2, head / 4);
  const side = (sign: number): Point[] => [
    at(0, sign * shaft),
    at(length - head, sign * shaft),
    at(length - head, sign * head * 0.6),
  ];
  return [...side(1), to, ...side(-1).reverse()];
}

/** The last move of each board that has not changed since. It outlives a view, so a flip keeps the arrow. */
const lastMoves = new WeakMap<Board, { from: number; to: number }>();

/** Shows each move of a board as an arrow until the next change. Returns the function that stops it. */
export function watchMoves(canvas: HTMLCanvasElement, board: Board, layout: Layout): () => void {
  const draw = (): void => {
    const pixels = Math.round(canvas.clientWidth * devicePixelRatio);
    // Setting the size also clears the canvas.
    canvas.width = pixels;
    canvas.height = pixels;
    const move = lastMoves.get(board);
    const context = canvas.getContext("2d");
    if (!move || !context) return;

    const square = pixels / layout.size;
    const width = Math.max(0.17, (3 * devicePixelRatio) / square);
    for (const { x, y } of arrowOutline(centreOf(move.from, layout), centreOf(move.to, layout), width)) {
      context.lineTo(x * square, y * square);
    }
    context.closePath();
    const style = getComputedStyle(canvas);
    context.lineJoin = "round";
    context.lineWidth = width * square * 0.3;
    context.strokeStyle = style.getPropertyValue("--plum");
    context.fillStyle = style.getPropertyValue("--square-selected");
    context.stroke();
    context.fill();
  };

  let queued = false;
  const unsubscribe = board.subscribe((event) => {
    if (event.type === "move") lastMoves.set(board, event);
    else if (!lastMoves.delete(board)) return;
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      draw();
    });
  });
  const resizes = new ResizeObserver(draw);
  resizes.observe(canvas);
  // Zooming changes the density of a canvas that keeps its CSS size.
  window.addEventListener("resize", draw);
  return () => {
    unsubscribe();
    resizes.disconnect();
    window.removeEventListener("resize", draw);
  };
}

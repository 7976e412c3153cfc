import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import type { BoardGrid } from "../../../games/game";
import { t } from "../../../lib/i18n";
import type { Shape } from "./tree";
import "./Shapes.css";

interface ShapesProps {
  grid: BoardGrid;
  shapes: readonly Shape[];
  /** The colour that any press draws in. Without it, only the mouse's second button draws. */
  pen: Shape["color"] | undefined;
  onDraw: (shape: Shape) => void;
}

/** Lies over a board. A drag draws an arrow. So does a tap on each end, and two taps on one cell draw a ring. */
export function Shapes({ grid, shapes, pen, onDraw }: ShapesProps): ReactElement {
  const { columns, rows, flipped, nameOf } = grid;
  const layer = useRef<HTMLDivElement>(null);
  const [stroke, setStroke] = useState<Shape>();
  const [picked, setPicked] = useState<number>();
  if (!pen && picked !== undefined) setPicked(undefined);
  /** Turns a cell into its place as the board is seen, and back. */
  const seen = (cell: number): number => (flipped ? columns * rows - 1 - cell : cell);

  function pick(cell: number): void {
    if (pen && picked !== undefined) onDraw({ from: picked, to: cell, color: pen });
    setPicked(picked === undefined ? cell : undefined);
  }

  function cellUnder({ clientX, clientY }: PointerEvent, box: DOMRect): number | undefined {
    const column = Math.floor(((clientX - box.left) / box.width) * columns);
    const row = Math.floor(((clientY - box.top) / box.height) * rows);
    const cell = seen(row * columns + column);
    return column >= 0 && column < columns && row >= 0 && row < rows && nameOf(cell) ? cell : undefined;
  }

  const onPointer = useEffectEvent((event: PointerEvent, board: HTMLElement) => {
    if (event.type === "pointerdown" ? !pen && event.button !== 2 : !stroke) return;
    event.stopPropagation();
    const cell = cellUnder(event, (layer.current ?? board).getBoundingClientRect());
    if (event.type === "pointerdown") {
      if (cell === undefined) return;
      board.setPointerCapture(event.pointerId);
      setStroke({ from: cell, to: cell, color: pen ?? (event.shiftKey ? "R" : "G") });
    } else if (stroke && event.type === "pointermove") {
      if (cell !== undefined && cell !== stroke.to) setStroke({ ...stroke, to: cell });
    } else if (stroke) {
      setStroke(undefined);
      if (event.type === "pointercancel") return;
      const to = cell ?? stroke.to;
      if (to === stroke.from && event.button !== 2) return pick(to);
      setPicked(undefined);
      onDraw({ ...stroke, to });
    }
  });
  // The board's own element is listened to, before the board itself hears, so this layer need not cover it.
  useEffect(() => {
    const board = layer.current?.parentElement;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      board?.addEventListener(type, (event) => onPointer(event, board), options);
    }
    board?.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);

  const begun = pen && picked !== undefined ? [{ from: picked, to: picked, color: pen }] : [];
  const centre = (cell: number): Point => [(seen(cell) % columns) + 0.5, Math.floor(seen(cell) / columns) + 0.5];
  const described = shapes.map(({ from, to }) =>
    t("analysis.shape", { ring: from === to, from: nameOf(from) ?? "", to: nameOf(to) ?? "" }),
  );
  return (
    <div
      ref={layer}
      className="shapes"
      data-pen={pen}
      style={{ grid: `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)` }}
    >
      <svg
        viewBox={`0 0 ${columns} ${rows}`}
        role="img"
        aria-label={described.join(" ")}
        aria-hidden={shapes.length === 0}
      >
        {[...shapes, ...begun, ...(stroke ? [stroke] : [])].map(({ from, to, color }, index) => (
          <Figure key={index} from={centre(from)} to={centre(to)} color={color} />
        ))}
      </svg>
      {pen &&
        Array.from({ length: columns * rows }, (_, place) => seen(place)).map((cell) =>
          nameOf(cell) ? (
            <button
              key={cell}
              type="button"
              aria-label={nameOf(cell)}
              aria-pressed={cell === picked}
              // A key or a screen reader clicks with no pointer. Every other click has been dealt with as a press.
              onClick={({ detail }) => detail === 0 && pick(cell)}
            />
          ) : (
            <span key={cell} />
          ),
        )}
    </div>
  );
}

type Point = readonly [x: number, y: number];

function Figure({ from, to, color }: { from: Point; to: Point; color: Shape["color"] }): ReactElement {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  const ring = "M-.48 0a.48 .48 0 1 0 .96 0 .48 .48 0 1 0-.96 0M-.37 0a.37 .37 0 1 1 .74 0 .37 .37 0 1 1-.74 0";
  return (
    <path
      d={length === 0 ? ring : `M0-.08H${length - 0.42}v-.17l.42 .25-.42 .25v-.17H0z`}
      transform={`translate(${from.join(" ")}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
      data-ink={color}
    />
  );
}

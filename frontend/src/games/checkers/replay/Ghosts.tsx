import type { ReactElement } from "react";
import { cornerOf } from "../board/geometry";
import { pictureOf } from "../board/pictures";
import type { Reel } from "./reel";

/** Lies over the board, and faintly shows the checkers that the move to `step` moved or took, where they stood. */
export function Ghosts({ reel, step, flipped }: { reel: Reel; step: number; flipped: boolean }): ReactElement {
  const { size } = reel;
  const taken = new Set(reel.piecesAt(step).map(({ cell }) => cell));
  const gone = reel.piecesAt(step - 1).filter(({ cell }) => !taken.has(cell));
  return (
    <svg className="reel-ghosts" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {gone.map(({ cell, color, king }) => (
        <image
          key={cell}
          href={pictureOf(color, king)}
          {...cornerOf(cell, { size, flipped, perspective: false })}
          width={1}
          height={1}
          data-testid="ghost"
          data-cell={cell}
        />
      ))}
    </svg>
  );
}

import type { ReactElement } from "react";
import { isLevel } from "../computer/levels";
import { firstLessons } from "./art/firstLessons";
import { laterLessons } from "./art/laterLessons";
import { Medal } from "./art/Medal";
import { Face } from "./art/parts";
import { brushingSeries, puzzleSeries } from "./art/series";
import { isEarned, type Sticker } from "./queries";
import "./StickerArt.css";

/** For a sticker that has no drawing of its own, such as one from a newer server. */
const star = (
  <>
    <path d="m50 8 13 27 30 4-22 21 6 30-27-15-27 15 6-30L7 39l30-4z" fill="var(--sunny)" />
    <Face x={50} y={52} />
  </>
);

function drawingOf({ kind, lesson = "", game, level = 0 }: Sticker): ReactElement | undefined {
  switch (kind) {
    case "lesson":
      return firstLessons[lesson] ?? laterLessons[lesson];
    case "rung":
      return game && isLevel(level) ? <Medal game={game} level={level} /> : undefined;
    case "puzzles":
      return puzzleSeries[level];
    case "brushing":
      return brushingSeries[level];
  }
}

/** A sticker as wide as its parent, or its outline until it is earned. It is decorative. */
export default function StickerArt({ sticker }: { sticker: Sticker }): ReactElement {
  const drawing = drawingOf(sticker) ?? star;
  return (
    <svg className="sticker" data-earned={isEarned(sticker)} viewBox="-6 -6 112 112" aria-hidden="true">
      <g className="sticker-paper">{drawing}</g>
      <g className="sticker-print">{drawing}</g>
    </svg>
  );
}

import type { ReactElement } from "react";
import { pictureOf } from "../board/pictures";
import { playSquaresPath } from "../board/playSquares";

/** A tipped board with checkers spilling off it, and a move that no referee would allow. */
export function Art(): ReactElement {
  return (
    <svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" width="100%" height="100%" aria-hidden="true">
      <rect width="160" height="100" fill="var(--sky)" />
      <circle cx="80" cy="50" r="58" fill="var(--enamel)" opacity="0.3" />
      <g transform="translate(80 50) rotate(-8) scale(18) translate(-2 -2)">
        <rect x="-0.2" y="-0.2" width="4.4" height="4.55" rx="0.3" fill="var(--plum)" />
        <rect width="4" height="4" fill="var(--enamel)" />
        <path d={playSquaresPath(4)} fillRule="evenodd" fill="var(--square-play)" />
        <rect x="3" width="1" height="1" fill="var(--sunny)" />
        <image href={pictureOf("black", false)} x="1" width="1" height="1" />
        <image href={pictureOf("black", true)} y="1" width="1" height="1" />
        <image href={pictureOf("red", false)} x="3" y="3" width="1" height="1" />
        <image href={pictureOf("red", true)} x="3" width="1" height="1" />
        <path
          d="M0.4 3.4 2.3 1.5 2.05 1.25 3.05 0.95 2.75 1.95 2.5 1.7 0.6 3.6Z"
          fill="var(--sunny)"
          stroke="var(--plum)"
          strokeWidth="0.06"
          strokeLinejoin="round"
        />
      </g>
      <image href={pictureOf("red", false)} x="10" y="58" width="24" height="24" />
      <image href={pictureOf("black", false)} x="128" y="20" width="22" height="22" />
      <image href={pictureOf("black", false)} x="133" y="66" width="16" height="16" />
    </svg>
  );
}

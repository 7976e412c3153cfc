import type { ReactElement } from "react";
import type { Color } from "../../session/types";
import { pictureOf } from "./board/pictures";
import { playSquaresPath } from "./board/playSquares";
import { lookOf } from "./look/look";

const sparkle = "M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6Z";

/** A red king in the middle of a jump. */
export function Art(): ReactElement {
  return (
    <svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" width="100%" height="100%" aria-hidden="true">
      <rect width="160" height="100" fill="var(--gum)" />
      <circle cx="84" cy="40" r="52" fill="var(--enamel)" opacity="0.3" />
      <g transform="translate(80 22) scale(1 0.62) rotate(45) scale(25)">
        <rect x="0.05" y="0.05" width="5.4" height="5.4" rx="0.3" fill="var(--plum)" />
        <rect x="-0.16" y="-0.16" width="5.32" height="5.32" rx="0.2" fill="var(--plum)" />
        <rect width="5" height="5" fill="var(--square-play)" />
        <path d={playSquaresPath(5)} fillRule="evenodd" fill="var(--enamel)" />
      </g>
      <g transform="scale(1 0.75)">
        <image href={pictureOf("black", false)} x="66" y="86" width="28" height="28" />
        <image href={pictureOf("black", true)} x="101" y="86" width="28" height="28" />
        <image href={pictureOf("red", false)} x="31" y="86" width="28" height="28" />
      </g>
      <image href={pictureOf("red", true)} x="62" y="6" width="46" height="46" transform="rotate(14 85 29)" />
      <g fill="var(--sunny)" stroke="var(--plum)" strokeLinejoin="round">
        <path d={sparkle} transform="translate(119 17)" />
        <path d={sparkle} transform="translate(132 32) scale(0.65)" />
        <path d={sparkle} transform="translate(28 26) scale(0.8)" />
      </g>
    </svg>
  );
}

/** A seat's checker, as a decoration beside its player. */
export function Piece({ color }: { color: Color }): ReactElement {
  return <img src={pictureOf(color, false, lookOf("checkers").pieces)} alt="" draggable={false} />;
}

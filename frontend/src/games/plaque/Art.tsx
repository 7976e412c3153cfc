import type { ReactElement } from "react";
import { CleanTooth, GrubbyTooth, Sparkle, Toothbrush } from "./figures";

/** A tooth fresh from the brush, between two that wait their turn. */
export function Art(): ReactElement {
  return (
    <svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" width="100%" height="100%" aria-hidden="true">
      <rect width="160" height="100" fill="var(--mint)" />
      <circle cx="80" cy="54" r="56" fill="var(--enamel)" opacity="0.35" />
      <g transform="translate(3 50) rotate(-8) scale(.44)">
        <GrubbyTooth />
      </g>
      <g transform="translate(114 44) rotate(8) scale(.44)">
        <GrubbyTooth />
      </g>
      <g transform="translate(44 22) scale(.72)">
        <CleanTooth />
      </g>
      <path d="M0 78q24 12 48 1 32 12 64 0 24 11 48-1v22H0z" fill="var(--gum)" />
      <path d="M0 95q80 8 160 0v5H0z" fill="var(--berry)" />
      <g transform="translate(96 22) rotate(-10) scale(.5 -.5)">
        <Toothbrush />
      </g>
      <Sparkle x={46} y={22} size={0.8} />
      <Sparkle x={64} y={12} size={0.45} />
    </svg>
  );
}

import type { ComponentType, ReactElement, ReactNode } from "react";

/** Two jigsaw pieces that are about to meet. */
export function PuzzlesArt(): ReactElement {
  return (
    <Picture ground="var(--gum)">
      <Jigsaw place="translate(108 58) rotate(10)" fill="var(--mint)" />
      <Jigsaw place="translate(50 56) rotate(-10)" fill="var(--sunny)" />
    </Picture>
  );
}

/** A game's own picture, with a jigsaw piece on it. */
export function PuzzleArt({ Behind }: { Behind: ComponentType | undefined }): ReactElement {
  return (
    <Picture ground="var(--toy-cream)">
      <g stroke="none" strokeWidth="1">
        {Behind && <Behind />}
      </g>
      <Jigsaw place="translate(98 55) rotate(-14) scale(.75)" fill="var(--sunny)" />
    </Picture>
  );
}

/** A page of a calendar, with the sun behind it. */
export function DailyArt(): ReactElement {
  return (
    <Picture ground="var(--sky)">
      <path d="M112 6V1M127 12l4-4M133 27h6M127 42l4 4M97 12l-4-4" stroke="var(--sunny)" strokeWidth="4" />
      <circle cx="112" cy="27" r="15" fill="var(--sunny)" />
      <g transform="rotate(-5 78 54)">
        <rect x="44" y="20" width="68" height="68" rx="9" fill="var(--enamel)" />
        <path d="M44 37v-8a9 9 0 0 1 9-9h50a9 9 0 0 1 9 9v8z" fill="var(--berry)" />
        <path d="M60 14v12M96 14v12" strokeWidth="5" />
        <Jigsaw place="translate(76 66) scale(.72)" fill="var(--sunny)" />
      </g>
    </Picture>
  );
}

/** An arrow that comes round again. */
export function MistakesArt(): ReactElement {
  const round = "M51 32a35 35 0 1 1-5 27";
  return (
    <Picture ground="var(--mint)">
      <path d={round} fill="none" strokeWidth="12" />
      <path d="m38 22 25 16-24 11z" fill="var(--enamel)" />
      <path d={round} fill="none" stroke="var(--enamel)" strokeWidth="8" />
      <Jigsaw place="translate(78 54) scale(.72)" fill="var(--gum)" />
    </Picture>
  );
}

function Picture({ ground, children }: { ground: string; children: ReactNode }): ReactElement {
  return (
    <svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h160v100H0z" fill={ground} />
      <g stroke="var(--plum)" strokeWidth="2" strokeLinejoin="round" strokeLinecap="round">
        {children}
      </g>
    </svg>
  );
}

/** A jigsaw piece with a question mark. */
function Jigsaw({ place, fill }: { place: string; fill: string }): ReactElement {
  return (
    <g transform={place} strokeWidth="2.5">
      <path d="M-20-20h15a8 8 0 1 1 10 0h15v15a8 8 0 1 1 0 10v15h-40V5a6.5 6.5 0 1 0 0-10z" fill={fill} />
      <path d="M-3-6a6.5 6.5 0 1 1 10 5.5C4.5 1 4 2.5 4 5M4 12.5v.1" fill="none" strokeWidth="4" />
    </g>
  );
}

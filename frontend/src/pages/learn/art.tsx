import type { ReactElement, ReactNode } from "react";
import { Character } from "../../features/computer/Character";
import { firstLessons } from "../../features/sticker/art/firstLessons";
import { Mascot } from "../../ui/Mascot";

// The pictures of Learn's tiles. A tile may show only the square in the middle.

function Scene({ ground, children }: { ground: string; children: ReactNode }): ReactElement {
  return (
    <svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" width="100%" height="100%" aria-hidden="true">
      <path d="M0 0h160v100H0z" fill={ground} />
      <circle cx="80" cy="50" r="56" fill="var(--enamel)" opacity=".35" />
      <g fill="none" stroke="var(--plum)" strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round">
        {children}
      </g>
    </svg>
  );
}

/** The mascot at a blackboard, on which a jump is chalked. */
export function LessonsArt(): ReactElement {
  return (
    <Scene ground="var(--sunny)">
      <path d="m72 70-7 28M116 70l7 28" strokeWidth="4" />
      <rect x="54" y="14" width="78" height="58" rx="6" fill="var(--toy-brown)" />
      <rect x="60" y="20" width="66" height="46" rx="2" fill="var(--square-play)" />
      <g stroke="var(--enamel)">
        <circle cx="76" cy="54" r="6" />
        <circle cx="95" cy="54" r="6" fill="var(--enamel)" />
        <path d="M77 43q18-28 37 6m-8-3 8 4 2-9" />
      </g>
      <g transform="translate(20 38) scale(.5)" stroke="none">
        <Mascot />
      </g>
    </Scene>
  );
}

/** Three of the characters on their steps. */
export function LadderArt(): ReactElement {
  const steps = [
    { level: 1, x: 32, y: 82, fill: "var(--gum)" },
    { level: 3, x: 64, y: 64, fill: "var(--mint)" },
    { level: 6, x: 96, y: 46, fill: "var(--sunny)" },
  ] as const;
  return (
    <Scene ground="var(--sky)">
      {steps.map(({ level, x, y, fill }) => (
        <g key={level}>
          <rect x={x} y={y} width="32" height="70" rx="4" fill={fill} />
          <svg x={x - 2} y={y - 35} width="36" height="36" overflow="visible" aria-hidden="true">
            <Character level={level} />
          </svg>
        </g>
      ))}
    </Scene>
  );
}

/** An open book with two stickers in it. */
export function BookArt(): ReactElement {
  return (
    <Scene ground="var(--seat-purple)">
      <rect x="32" y="24" width="96" height="60" rx="5" fill="var(--berry)" />
      <path d="M80 24Q60 14 37 19v57q23-4 43 5 20-9 43-5V19q-23-5-43 5v57" fill="var(--enamel)" />
      <g transform="translate(38 32) rotate(-8) scale(.38)">{firstLessons.jumping}</g>
      <g transform="translate(85 26) rotate(8) scale(.38)">{firstLessons.crowning}</g>
    </Scene>
  );
}

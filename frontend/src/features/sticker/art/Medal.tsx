import type { ReactElement } from "react";
import type { GameName } from "../../../session/types";
import { Character } from "../../computer/Character";
import type { Level } from "../../computer/levels";

const rosette = (
  <>
    <path d="M30 66 18 94l13-3 7 9 12-28 12 28 7-9 13 3-12-28z" fill="var(--sunny)" />
    <path
      d="M50 6q12-7 19 5 14 0 14 14 12 7 5 19 7 12-5 19 0 14-14 14-7 12-19 5-12 7-19-5-14 0-14-14-12-7-5-19-7-12 5-19 0-14 14-14 7-12 19-5z"
      fill="var(--seat-red)"
    />
    <circle cx="50" cy="44" r="31" fill="var(--toy-cream)" />
  </>
);

const backings: Partial<Record<GameName, ReactElement>> = {
  connectx: (
    <>
      <rect x="10" y="6" width="80" height="88" rx="14" fill="var(--seat-blue)" />
      <circle cx="50" cy="43" r="32" fill="var(--sky)" />
      {[23, 41, 59, 77].map((x) => (
        <circle key={x} cx={x} cy="83" r="6" fill="var(--sunny)" strokeWidth="2" />
      ))}
    </>
  ),
};

/** A beaten character, on a backing that tells one game's from another's. */
export function Medal({ game, level }: { game: GameName; level: Level }): ReactElement {
  return (
    <>
      {backings[game] ?? rosette}
      <svg x="19" y="10" width="62" height="62" overflow="visible" aria-hidden="true">
        <Character level={level} />
      </svg>
    </>
  );
}

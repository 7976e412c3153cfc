import type { ReactElement } from "react";
import { Icon } from "../Icon";
import { words } from "./strings";
import type { Sitting } from "./useSitting";
import "./Presence.css";

/** Whether a seat's player is connected, in a word and a shape. At one screen there is nothing to tell. */
export function Presence({ sitting, seat }: { sitting: Sitting; seat: number }): ReactElement | null {
  const here = sitting.isHere(seat);
  const state = sitting.own.includes(seat) ? "you" : here === undefined ? undefined : here ? "here" : "away";
  if (sitting.oneScreen || !state) return null;
  return (
    <span className={`presence presence-${state}`} data-testid="presence">
      <Icon name={icons[state]} />
      {words[state]}
    </span>
  );
}

const icons = { you: "person", here: "check", away: "offline" } as const;

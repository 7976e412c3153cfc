import { type ReactElement, useEffect, useState } from "react";
import { onReaction, sendReaction } from "../../api/company";
import { asProblem } from "../../api/problem";
import type { Schemas } from "../../api/types";
import { announce } from "../announce";
import { Button } from "../Button";
import { Dialog } from "../Dialog";
import { Icon, type IconName } from "../Icon";
import { preference, usePreference } from "../preference";
import { Switch } from "../Switch";
import { seatName } from "./seats";
import { reactionWords, words } from "./strings";
import type { Sitting } from "./useSitting";
import "./Reactions.css";

type Reaction = Schemas["Reaction"];

/** As long as the animation in Reactions.css. */
const shownMs = 4_000;

const reactionsOn = preference("reactions", true);

const icons: Record<Reaction, IconName> = {
  hello: "smile",
  good_luck: "dice",
  nice_move: "star",
  oops: "alert",
  thinking: "more",
  good_game: "trophy",
};

/** A button that opens the things a player can say. */
export function ReactionPicker({ sitting: { match, setTrouble } }: { sitting: Sitting }): ReactElement | null {
  const [on] = usePreference(reactionsOn);
  const [open, setOpen] = useState(false);

  function say(reaction: Reaction): void {
    setOpen(false);
    sendReaction(match.id, reaction).catch((error) => setTrouble(asProblem(error).message));
  }

  if (!on) return null;
  return (
    <>
      <Button icon="speech" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {words.say}
      </Button>
      <Dialog open={open} title={words.sayTitle} onClose={() => setOpen(false)}>
        <div className="reactions">
          {(Object.keys(icons) as Reaction[]).map((reaction) => (
            <Button key={reaction} icon={icons[reaction]} onClick={() => say(reaction)}>
              {reactionWords[reaction]}
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}

export function ReactionSwitch(): ReactElement {
  const [on, setOn] = usePreference(reactionsOn);
  return <Switch label={words.showReactions} checked={on} onChange={setOn} />;
}

/** What a seat has just said. It floats, and the game's own styles say where. */
export function Bubble({ sitting: { match }, seat }: { sitting: Sitting; seat: number }): ReactElement | null {
  const [said, setSaid] = useState<{ reaction: Reaction; seat: number; at: number }>();
  const { id } = match;
  const sitter = match.seats[seat];
  const name = sitter ? seatName(sitter) : "";

  useEffect(
    () =>
      onReaction((push) => {
        if (push.id !== id || push.seat !== seat || !reactionsOn.get() || !(push.reaction in icons)) return;
        setSaid({ reaction: push.reaction, seat, at: performance.now() });
        announce(words.said(name, reactionWords[push.reaction]));
      }),
    [id, seat, name],
  );
  useEffect(() => {
    if (!said) return;
    const timer = setTimeout(() => setSaid(undefined), shownMs);
    return () => clearTimeout(timer);
  }, [said]);

  if (said?.seat !== seat) return null;
  return (
    <span key={said.at} className="bubble" data-testid="bubble">
      <Icon name={icons[said.reaction]} />
      {reactionWords[said.reaction]}
    </span>
  );
}

import { type ReactElement, useEffect, useState } from "react";
import { t } from "../../lib/i18n";
import { preference, usePreference } from "../../lib/preference";
import { onReaction, sendReaction } from "../../session/presence";
import { asProblem } from "../../session/problem";
import type { Schemas } from "../../session/types";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { Glyph } from "../replay/Tool";
import { seatName } from "./seats";
import type { TableState } from "./useTable";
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
export function ReactionPicker({ table: { match, setError } }: { table: TableState }): ReactElement | null {
  const [on] = usePreference(reactionsOn);
  const [open, setOpen] = useState(false);

  function say(reaction: Reaction): void {
    setOpen(false);
    sendReaction(match.id, reaction).catch((error) => setError(asProblem(error).message));
  }

  if (!on) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Glyph name="speech" />
        {t("table.say")}
      </Button>
      <Dialog open={open} title={t("table.sayTitle")} onClose={() => setOpen(false)}>
        <div className="reactions">
          {(Object.keys(icons) as Reaction[]).map((reaction) => (
            <Button key={reaction} icon={icons[reaction]} onClick={() => say(reaction)}>
              {t(`reaction.${reaction}`)}
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}

export function ReactionSwitch(): ReactElement {
  const [on, setOn] = usePreference(reactionsOn);
  return <Switch label={t("table.showReactions")} checked={on} onChange={setOn} />;
}

/** What a seat has just said. It floats, and the game's own styles say where. */
export function Bubble({ table: { match }, seat }: { table: TableState; seat: number }): ReactElement | null {
  const [said, setSaid] = useState<{ reaction: Reaction; seat: number; at: number }>();
  const { id } = match;
  const sitter = match.seats[seat];
  const name = sitter ? seatName(sitter, match.game) : "";

  useEffect(
    () =>
      onReaction((push) => {
        if (push.id !== id || push.seat !== seat || !reactionsOn.get() || !(push.reaction in icons)) return;
        setSaid({ reaction: push.reaction, seat, at: performance.now() });
        announce(t("table.said", { name, text: t(`reaction.${push.reaction}`) }));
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
      {t(`reaction.${said.reaction}`)}
    </span>
  );
}

import { type ReactElement, type ReactNode, useEffect } from "react";
import { t } from "../../lib/i18n";
import { useHeldFor } from "../../lib/useHeldFor";
import { Button } from "../../ui/Button";
import { useConfirm } from "../../ui/useConfirm";
import { playSound } from "../sound/sound";
import { seatName } from "./seats";
import { useCountdown } from "./useCountdown";
import type { TableState } from "./useTable";
import "./Question.css";

/** A new question takes no answer for this long, so that a press meant for what was there before cannot answer it. */
const readingMs = 800;

/** Lays whatever needs an answer over the game's prompt, which is `children`, so that nothing else moves. */
export function Question({ table, children }: { table: TableState; children: ReactNode }): ReactElement {
  const { match, seat, myTurn, error, setError, attempt, graceEnd } = table;
  const offer = seat !== undefined && match.offer?.seat === 1 - seat ? match.offer : undefined;
  const graceLeft = useCountdown(seat === undefined || myTurn ? undefined : graceEnd(match.turn ?? -1));

  const offered = offer?.version;
  useEffect(() => {
    if (offered === undefined) return;
    playSound("offer");
    setError(undefined);
  }, [offered, setError]);

  function card(): ReactNode {
    if (error) {
      return (
        <Card key="error" text={error} tone="error">
          <Button onClick={() => setError(undefined)}>{t("table.ok")}</Button>
        </Card>
      );
    }
    if (offer) {
      const unrates = offer.type === "offer_takeback" && match.rated;
      return (
        <Card
          key={offer.version}
          text={unrates ? t("table.askedRatedTakeback") : t(`offer.${offer.type}.asked`, { game: match.game })}
        >
          <Answers onAnswer={(type) => attempt({ type, offer: offer.version })} />
        </Card>
      );
    }
    return graceLeft === 0 && <WithoutAbsent table={table} />;
  }

  return (
    <div className="question-place">
      {children}
      {card()}
    </div>
  );
}

function Answers({ onAnswer }: { onAnswer: (type: "accept" | "decline") => unknown }): ReactElement {
  const read = useHeldFor(true, readingMs);
  return (
    <>
      <Button disabled={!read} onClick={() => onAnswer("decline")}>
        {t("table.no")}
      </Button>
      <Button variant="primary" disabled={!read} onClick={() => onAnswer("accept")}>
        {t("table.yes")}
      </Button>
    </>
  );
}

/** The ways to go on when the player on turn has stayed away. */
function WithoutAbsent({ table: { match, attempt } }: { table: TableState }): ReactElement {
  const { confirm, dialog } = useConfirm();
  const absent = match.seats[match.turn ?? -1];
  if (match.seats.length === 2 || !absent) {
    return (
      <Card text={t("table.opponentGone")}>
        <Button variant="primary" onClick={() => attempt({ type: "claim" })}>
          {t("table.claim")}
        </Button>
      </Card>
    );
  }
  const name = seatName(absent, match.game);
  async function remove(): Promise<void> {
    const question = {
      title: t("table.removeTitle", { name }),
      text: t("table.removeText"),
      action: t("table.remove"),
      danger: true,
    };
    if (await confirm(question)) await attempt({ type: "remove" });
  }
  return (
    <>
      <Card text={t("table.isAway", { name })}>
        <Button onClick={remove}>{t("table.remove")}</Button>
        <Button variant="primary" onClick={() => attempt({ type: "skip" })}>
          {t("table.skip")}
        </Button>
      </Card>
      {dialog}
    </>
  );
}

function Card({ text, tone, children }: { text: string; tone?: "error"; children: ReactNode }): ReactElement {
  return (
    <div className="question" data-tone={tone} data-testid="question">
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}

import type { ReactElement, ReactNode } from "react";
import { t } from "../../lib/i18n";
import { useMe } from "../../session/site";
import { Button, ButtonLink } from "../../ui/Button";
import { More } from "../../ui/More";
import { useConfirm } from "../../ui/useConfirm";
import { guestLoginPath } from "../account/loginLink";
import { OtherDevice } from "../account/OtherDevice";
import type { Hints } from "../computer/useHints";
import { SoundSwitch } from "../sound/SoundSwitch";
import { limitsOf } from "./limits";
import { ReactionPicker, ReactionSwitch } from "./Reactions";
import { seatName } from "./seats";
import type { TableState } from "./useTable";

interface ControlsProps {
  table: TableState;
  hints: Hints;
  /** The game's own way out, in place of resigning. */
  exit?: ReactNode;
  /** The game's own part of the More panel. It is given a way to close the panel. */
  more: (close: () => void) => ReactNode;
}

/** The row of buttons under a match, with the lesser ones in More. A watcher gets none that act. */
export function Controls({ table, hints, exit, more }: ControlsProps): ReactElement {
  const { match, own, seat, oneScreen, withComputer, attempt } = table;
  const { confirm, dialog } = useConfirm();
  const { game } = match;
  const sitter = match.seats[seat ?? -1];
  const duel = sitter !== undefined && match.seats.length === 2;
  const may = sitter?.may ?? [];
  const limits = oneScreen ? "" : limitsOf(match);
  const way = wayOut(table);
  const guest = useMe()?.guest;
  const allows = (help: "hints" | "takebacks"): boolean => match.tournament?.[help] ?? true;

  async function quit(): Promise<void> {
    if (!sitter) return;

    // Only people who share a screen need telling whose seat it is.
    const title =
      own.length > 1 && way !== "abort"
        ? t(`exit.${way}.titleFor`, { name: seatName(sitter, game) })
        : t(`exit.${way}.title`);
    if (await confirm({ title, text: t(`exit.${way}.text`), action: t(`exit.${way}.action`), danger: true }))
      void attempt(way === "abort" ? { type: "abort" } : { type: "resign", seat });
  }

  async function takeBack(): Promise<void> {
    const question = { title: t("table.takebackTitle"), text: t("table.takebackUnrates"), action: t("table.ask") };
    if (!match.rated || (await confirm(question))) void attempt({ type: "offer_takeback" });
  }

  async function offerDraw(): Promise<void> {
    if (
      !oneScreen ||
      (await confirm({ title: t("table.drawTitle", { game }), action: t("table.agreeDraw", { game }) }))
    )
      void attempt({ type: "offer_draw" });
  }

  function closing(close: () => void, then: () => void): () => void {
    return () => {
      close();
      then();
    };
  }

  return (
    <>
      {own.length > 0 && !oneScreen && <ReactionPicker table={table} />}
      {duel && oneScreen && (
        <Button icon="undo" disabled={!may.includes("offer_takeback")} onClick={takeBack}>
          {t("table.undo")}
        </Button>
      )}
      {sitter && !match.rated && allows("hints") && (
        <Button icon="bulb" disabled={!table.myTurn} busy={hints.busy} onClick={hints.request}>
          {t("table.hint")}
        </Button>
      )}
      {exit ||
        (sitter && (
          <Button icon={way === "abort" ? "close" : "flag"} onClick={quit}>
            {t(`exit.${way}.action`)}
          </Button>
        ))}
      <More>
        {(close) => (
          <>
            {duel && !withComputer && (
              <Button icon="equal" disabled={!may.includes("offer_draw")} onClick={closing(close, offerDraw)}>
                {oneScreen ? t("table.agreeDraw", { game }) : t("table.offerDraw", { game })}
              </Button>
            )}
            {duel && !oneScreen && allows("takebacks") && (
              <Button icon="undo" disabled={!may.includes("offer_takeback")} onClick={closing(close, takeBack)}>
                {t("table.askTakeback")}
              </Button>
            )}
            {may.includes("stand") && (
              <Button icon="back" onClick={closing(close, () => attempt({ type: "stand" }))}>
                {t("table.stand")}
              </Button>
            )}
            {match.tournament && (
              <ButtonLink icon="trophy" to={`/tournaments/${match.tournament.id}`}>
                {t("tournament.match.toTournament")}
              </ButtonLink>
            )}
            {more(close)}
            <SoundSwitch />
            {!oneScreen && <ReactionSwitch />}
            {sitter && <OtherDevice toThisPage />}
            {sitter && guest && (
              <ButtonLink to={guestLoginPath(`/match/${match.id}`)}>{t("entry.guestLogin.link")}</ButtonLink>
            )}
            {limits && <p>{limits}</p>}
          </>
        )}
      </More>
      {dialog}
    </>
  );
}

function wayOut({ match: { moves, seats, tournament }, own }: TableState): "abort" | "leave" | "resign" {
  if (moves === 0 && !tournament && own.length < seats.length) return "abort";
  return seats.filter(({ left }) => !left).length > 2 ? "leave" : "resign";
}

import { type ReactElement, use, useEffect, useRef, useState } from "react";
import { t } from "../../lib/i18n";
import { useMe } from "../../session/site";
import type { Match } from "../../session/types";
import { useAnnounced } from "../../ui/announce";
import { Button, ButtonLink } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { ErrorText } from "../../ui/Field";
import { Mascot } from "../../ui/Mascot";
import { useBlocks } from "../challenge/people";
import { Character, moodOf, rivalOf } from "../computer/Character";
import { levelOf } from "../computer/levels";
import { playSound } from "../sound/sound";
import { NewSticker } from "../sticker/NewSticker";
import { BackToStandings } from "../tournament/onMatch";
import { NextRung, useNextRung } from "./NextRung";
import { PlayAgain } from "./PlayAgain";
import { Rating } from "./Rating";
import { rematchChoice, rematchNews } from "./rematch";
import { verdictOf } from "./result";
import { EndedOnScreen } from "./Table";
import type { TableState } from "./useTable";
import "./ResultPanel.css";

/** How a finished match ended. It is read out as it appears; only one seen live has sound, confetti and the focus. */
export function ResultPanel({ table }: { table: TableState }): ReactElement {
  const { own, oneScreen, attempt, error } = table;
  const match = useWithoutBlockedRequest(table.match);
  const { tournament } = match;
  const me = useMe();
  const endedOnScreen = use(EndedOnScreen);
  const wish = rematchNews(match, me?.id);
  useAnnounced(wish);
  const [ended] = useState({ match, myId: me?.id });
  const { headline, reason, feeling } = verdictOf(ended.match, ended.myId);
  const panel = useRef<HTMLElement>(null);
  const rival = rivalOf(match);
  const level = levelOf(match.seats[rival]);
  const next = useNextRung(table);
  const face = level ? (
    <Character level={level} mood={moodOf(match, rival)} />
  ) : (
    <Mascot mood={feeling === "win" ? "cheering" : "happy"} />
  );

  useAnnounced(t("table.verdict", { headline, reason }));
  useEffect(() => {
    if (!endedOnScreen) return;
    playSound(feeling);
    // The panel takes the focus itself, since a key meant for the board would press a focused button.
    panel.current?.focus({ preventScroll: true });
  }, [feeling, endedOnScreen]);

  return (
    <section
      ref={panel}
      tabIndex={-1}
      data-focus-home
      className={`result result-${feeling}`}
      aria-label={headline}
      data-testid="result"
    >
      {endedOnScreen && feeling === "win" && <Confetti />}
      {level && feeling === "win" && own.length > 0 ? (
        <NewSticker earnedHere={(sticker) => sticker.game === match.game && sticker.level === level}>{face}</NewSticker>
      ) : (
        face
      )}
      <div>
        <h2>{headline}</h2>
        <p>{reason}</p>
        {level && oneScreen && match.result?.reason !== "aborted" && (
          <p className="result-parting">{t(`computer.parting.${feeling}`)}</p>
        )}
        {!oneScreen && (
          <p className="result-wish" title={wish}>
            {wish || (own[0] !== undefined && <Rating match={match} seat={own[0]} />)}
          </p>
        )}
      </div>
      <div className="result-actions">
        {tournament ? (
          <BackToStandings id={tournament.id} plays={own.length > 0} />
        ) : next ? (
          <NextRung table={table} level={next} />
        ) : (
          <PlayAgain table={{ ...table, match }} />
        )}
        {match.moves > 0 && match.result?.reason !== "aborted" && (
          <ButtonLink to={`/replay/${match.id}`}>{t("table.replay")}</ButtonLink>
        )}
        {rematchChoice(match, me?.id) === "answer" ? (
          <Button onClick={() => attempt({ type: "decline_rematch" })}>{t("table.declineRematch")}</Button>
        ) : (
          !tournament && !next && <ButtonLink to="/scores">{t("table.seeScores")}</ButtonLink>
        )}
        <ErrorText>{error}</ErrorText>
      </div>
    </section>
  );
}

/** A match is the same for everyone, so it is the page that leaves out a blocked person's request for a rematch. */
function useWithoutBlockedRequest(match: Match): Match {
  const { rematch, ...withoutRequest } = match;
  const myId = useMe()?.id;
  const askedOfMe = !rematch?.id && rematchChoice(match, myId) === "answer";
  const { data: blocked, isPending } = useBlocks(askedOfMe);
  const isBlocked = (seat: number): boolean => blocked?.some(({ id }) => id === match.seats[seat]?.playerId) ?? false;
  return askedOfMe && (isPending || rematch?.seats.every(isBlocked)) ? withoutRequest : match;
}

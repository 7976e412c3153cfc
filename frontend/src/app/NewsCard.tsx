import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useTitle } from "../features/page/PageTitle";
import { playSound } from "../features/sound/sound";
import { rematchChoice, rematchNews } from "../features/table/rematch";
import { seatName } from "../features/table/seats";
import { formatList, t } from "../lib/i18n";
import { useNavigate, useRoute } from "../lib/router";
import { abortMatch, sendAction } from "../session/actions";
import { inboxQuery } from "../session/inbox";
import { useConnection } from "../session/live";
import { useMe } from "../session/site";
import type { Action, Match, Schemas } from "../session/types";
import { useAnnounced } from "../ui/announce";
import { Button, ButtonLink } from "../ui/Button";
import { ErrorText } from "../ui/Field";
import { lazy } from "../ui/lazy";
import { useAcceptance } from "./useAcceptance";
import { useBoardCall } from "./useBoardCall";
import "./NewsCard.css";

const ChallengeCard = lazy(() => import("./ChallengeCard"));

/**
 * The most urgent thing that waits for this person on another page: a tournament's board, a game that has begun,
 * a rematch or a challenge. Outside a game it also shows what they wait for themselves.
 */
export default function NewsCard({
  pending,
  inGame,
}: {
  pending: Schemas["Pending"];
  inGame?: boolean;
}): ReactElement | undefined {
  const myId = useMe()?.id;
  const shownId = useRoute("/match/:id")[1]?.id;
  const connected = useConnection() === "up";
  // With no turn ahead of it, a request for a rematch is at the top of Play already.
  const turns = useQuery({ ...inboxQuery, enabled: false }).data?.turns;
  const onPlay = useRoute("/play")[0];
  const playShowsRematch = onPlay && !turns?.length;
  const [noticed, setNoticed] = useState<readonly string[]>([]);
  const boardIds = pending.tournaments?.flatMap(({ matchId }) => matchId ?? []) ?? [];
  useBoardCall(boardIds, shownId);
  useAcceptance(pending.challenges, onPlay);
  const shownTournament = useRoute("/tournaments/:id")[1]?.id;
  const unnoticed = pending.started.filter(({ id, origin }) => origin !== "tournament" && !noticed.includes(id));
  if (shownId && unnoticed.some(({ id }) => id === shownId)) setNoticed([...noticed, shownId]);
  if (!connected) return undefined;

  // A tournament's own page leads to the board already.
  const call = pending.tournaments
    ?.filter(({ id }) => id !== shownTournament)
    .flatMap(callToBoard)
    .find(({ id }) => id !== shownId && !noticed.includes(id));
  if (call) {
    return <Begun key={call.id} to={call.to} text={call.text} onClose={() => setNoticed([...noticed, call.id])} />;
  }

  const elsewhere = ({ id }: Match): boolean => id !== shownId;
  const started = unnoticed.find(elsewhere);
  if (started) return <Started key={started.id} match={started} onClose={() => setNoticed([...noticed, started.id])} />;

  const rematches = pending.rematches.filter(elsewhere);
  const offered = rematches.find((match) => rematchChoice(match, myId) === "answer");
  if (offered && !playShowsRematch) return <Rematch key={offered.id} match={offered} offered />;

  // Play keeps every challenge. Other pages show only news, until it is put off, and a game only what leads to a game.
  const news = pending.challenges.filter(({ id, status, challenged, matchId }) => {
    if (matchId && matchId === shownId) return true;
    if (pending.started.some((match) => match.id === matchId) || (!onPlay && noticed.includes(id))) return false;
    return challenged.id === myId || (inGame ? matchId : status !== "open");
  });
  const challenges = onPlay
    ? [...news, ...pending.challenges.filter((sent) => sent.status === "open" && !news.includes(sent))]
    : news;
  const putOff = onPlay ? undefined : () => setNoticed([...noticed, ...news.map(({ id }) => id)]);
  const challengeCard = <ChallengeCard challenges={challenges} inGame={inGame} onLater={putOff} />;
  if (news.length > 0) return challengeCard;
  if (inGame || offered) return undefined;

  const [rematch, posting] = [rematches[0], pending.postings[0]];
  if (rematch) return <Rematch key={rematch.id} match={rematch} offered={false} />;
  if (posting) return <Posting key={posting.id} match={posting} />;
  return challenges.length > 0 ? challengeCard : undefined;
}

type PendingTournament = NonNullable<Schemas["Pending"]["tournaments"]>[number];

/** The news of a player's board, if they have one. For a wooden board, the tournament's page says who and how to play. */
function callToBoard({ id, matchId, wooden }: PendingTournament): { id: string; to: string; text: string }[] {
  if (matchId) return [{ id: matchId, to: `/match/${matchId}`, text: t("news.board") }];
  if (!wooden) return [];
  const text = t("news.woodenBoard", { board: wooden.board });
  return [{ id: `${id} ${wooden.pairingId}`, to: `/tournaments/${id}`, text }];
}

function Started({ match, onClose }: { match: Match; onClose: () => void }): ReactElement {
  const myId = useMe()?.id;
  const others = match.seats.filter(({ playerId }) => playerId !== myId);
  const names = formatList(others.map((sitter) => seatName(sitter, match.game)));
  return <Begun to={`/match/${match.id}`} text={t("news.started", { names })} onClose={onClose} />;
}

function Begun({ to, text, onClose }: { to: string; text: string; onClose: () => void }): ReactElement {
  useTitle("news", t("news.startedTitle"));
  useEffect(() => playSound("crown"), []);
  return (
    <Card text={text} urgent>
      <ButtonLink variant="primary" icon="play" to={to}>
        {t("news.go")}
      </ButtonLink>
      <Button variant="quiet" icon="close" aria-label={t("news.later")} onClick={onClose} />
    </Card>
  );
}

function Rematch({ match, offered }: { match: Match; offered: boolean }): ReactElement {
  const navigate = useNavigate();
  const { mutate, error, isPending } = useMutation({
    mutationFn: (type: Action["type"]) => sendAction(match.id, { type, version: match.version }),
    onSuccess: ({ rematch }, type) => type === "rematch" && rematch?.id && navigate(`/match/${rematch.id}`),
  });
  return (
    <Card text={rematchNews(match, useMe()?.id)} error={error?.message} urgent={offered}>
      {offered && (
        <Button variant="primary" busy={isPending} onClick={() => mutate("rematch")}>
          {t("table.rematch")}
        </Button>
      )}
      <Button variant="quiet" busy={isPending} onClick={() => mutate(offered ? "decline_rematch" : "withdraw_rematch")}>
        {offered ? t("table.declineRematch") : t("table.withdrawRematch")}
      </Button>
    </Card>
  );
}

function Posting({ match }: { match: Match }): ReactElement {
  const { mutate, error, isPending } = useMutation({ mutationFn: abortMatch });
  return (
    <Card text={t("news.looking")} error={error?.message}>
      <Button variant="quiet" busy={isPending} onClick={() => mutate(match.id)}>
        {t("news.stopLooking")}
      </Button>
    </Card>
  );
}

interface CardProps {
  text: string | undefined;
  error?: string;
  /** Somebody is waiting for an answer. */
  urgent?: boolean;
  children: ReactNode;
}

function Card({ text, error, urgent, children }: CardProps): ReactElement {
  useAnnounced(text);
  return (
    <aside className={urgent ? "news news-urgent" : "news"} aria-label={t("news.title")}>
      <div>
        <p>{text}</p>
        <ErrorText>{error}</ErrorText>
      </div>
      <div className="news-buttons">{children}</div>
    </aside>
  );
}

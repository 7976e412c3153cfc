import type { ReactElement } from "react";
import { isFree } from "../../features/seat/invitation";
import { seatName, unnamedSide } from "../../features/table/seats";
import { describeMatch } from "../../games/describeMatch";
import { MatchRow } from "../../games/MatchRow";
import { findGame } from "../../games/registry";
import { t } from "../../lib/i18n";
import { useMe } from "../../session/site";
import type { Match } from "../../session/types";

/** The games that others have posted, and mine in which nobody waits for me. A list with nothing in it is left out. */
export default function MatchLists({ postings, mine }: { postings: Match[]; mine: Match[] }): ReactElement {
  const resumable = mine.filter((match) => findGame(match.game)?.Screen);
  return (
    <>
      {postings.length > 0 && <List title={t("play.lobby")} matches={postings} Row={Posting} />}
      {resumable.length > 0 && <List title={t("play.unfinished")} matches={resumable} Row={Unfinished} />}
    </>
  );
}

function List({ title, matches, Row }: { title: string; matches: Match[]; Row: typeof Posting }): ReactElement {
  return (
    <section className="match-list" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {matches.map((match) => (
          <Row key={match.id} match={match} />
        ))}
      </ul>
    </section>
  );
}

function Posting({ match }: { match: Match }): ReactElement | undefined {
  const game = findGame(match.game);
  const host = match.seats.find((seat) => seat.kind !== "local" && seat.playerId === match.hostId);
  return (
    game && (
      <MatchRow id={match.id} game={game} join>
        <strong>
          {host ? t("play.hostedBy", { game: t(game.title), host: seatName(host, match.game) }) : t(game.title)}
        </strong>
        <span>{t("play.freeSeats", { free: match.seats.filter(isFree).length })}</span>
        <small>{describeMatch(game, match)}</small>
      </MatchRow>
    )
  );
}

function Unfinished({ match }: { match: Match }): ReactElement | undefined {
  const myId = useMe()?.id;
  const game = findGame(match.game);
  return (
    game && (
      <MatchRow id={match.id} game={game}>
        <strong>
          {match.seats
            .map((seat) => seatName(seat, match.game))
            .reduce((first, second) => t("play.players", { first, second }))}
        </strong>
        <span>{describeTurn(match, myId)}</span>
        <small>{t("play.started", { game: t(game.title), at: new Date(match.createdAt) })}</small>
        {match.expiry && match.turn !== null && (match.expiry.forfeit || match.daysPerMove) && (
          <small>{t("table.theirMoveBy", { at: new Date(match.expiry.at) })}</small>
        )}
      </MatchRow>
    )
  );
}

function describeTurn({ game, status, seats, turn, paused }: Match, myId: number | undefined): string {
  const onTurn = seats[turn ?? -1];
  if (status === "waiting") return t("play.freeSeats", { free: seats.filter(isFree).length });
  if (paused) return t("play.paused");
  if (!onTurn) return t("play.resting");
  if (onTurn.playerId !== myId) return t("play.waitingFor", { name: seatName(onTurn, game) });
  const color = unnamedSide(onTurn, game);
  if (color) return t("side.toMove", { color });
  return onTurn.kind === "local" ? t("play.toMove", { name: seatName(onTurn, game) }) : t("play.yourTurn");
}

import type { ReactElement } from "react";
import { useMe } from "../../api/site";
import type { Match } from "../../api/types";
import { findGame } from "../../games/registry";
import { Complaint } from "../../ui/Field";
import { seatName } from "../../ui/table/seats";
import { isFree, isSeated } from "../match/invitation";
import { summary } from "../match/summary";
import { MatchRow } from "./MatchRow";
import { words } from "./strings";
import { useLobby } from "./useLobby";

/** Other people's public matches. One's own are among the unfinished. */
export function Lobby(): ReactElement | null {
  const myId = useMe()?.id;
  const { data, error } = useLobby();
  if (!data && !error) return null;
  const matches = data?.filter((match) => match.hostId !== myId && !isSeated(match, myId));
  return (
    <section className="match-list" aria-label={words.lobby}>
      <h2>{words.lobby}</h2>
      {matches ? (
        <p>{matches.length > 0 ? words.pickOne : words.nobodyWaits}</p>
      ) : (
        <Complaint>{error?.message}</Complaint>
      )}
      <ul>
        {matches?.map((match) => (
          <Row key={match.id} match={match} />
        ))}
      </ul>
    </section>
  );
}

function Row({ match }: { match: Match }): ReactElement | undefined {
  const game = findGame(match.game);
  const host = match.seats.find((seat) => seat.kind !== "local" && seat.playerId === match.hostId);
  return (
    game && (
      <MatchRow id={match.id} game={game} join>
        <strong>{host ? words.hostedBy(game.title, seatName(host)) : game.title}</strong>
        <span>{words.freeSeats(match.seats.filter(isFree).length)}</span>
        <small>{summary(game, match)}</small>
      </MatchRow>
    )
  );
}

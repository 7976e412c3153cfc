import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Link } from "react-router";
import { unfinishedQuery } from "../../api/matches";
import type { Match } from "../../api/types";
import { findGame } from "../../games/registry";
import { Icon } from "../../ui/Icon";
import { Failure, Loading } from "../../ui/States";
import { seatName } from "../../ui/table/seats";
import { GameArt } from "../GameArt";
import { words } from "./strings";
import "./Unfinished.css";

/** The matches that someone can go back to. It sits under the cards, so that its arrival does not move them. */
export function Unfinished(): ReactElement | null {
  const { data, error, refetch } = useQuery(unfinishedQuery);
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
  const matches = data.filter((match) => findGame(match.game)?.Screen);
  if (matches.length === 0) return null;
  return (
    <section className="unfinished" aria-label={words.unfinished}>
      <h2>{words.unfinished}</h2>
      <ul>
        {matches.map((match) => (
          <Row key={match.id} match={match} />
        ))}
      </ul>
    </section>
  );
}

function Row({ match }: { match: Match }): ReactElement | undefined {
  const game = findGame(match.game);
  const onTurn = match.status === "playing" && match.seats[match.turn ?? -1];
  return (
    game && (
      <li>
        <Link to={`/match/${match.id}`}>
          <GameArt game={game} small />
          <span className="unfinished-words">
            <strong>{words.players(match.seats.map(seatName))}</strong>
            <span>{onTurn ? words.toMove(seatName(onTurn)) : words.waiting}</span>
            <small>{words.started(game.title, new Date(match.createdAt))}</small>
          </span>
          <Icon name="next" />
        </Link>
      </li>
    )
  );
}

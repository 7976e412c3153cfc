import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { unfinishedQuery } from "../../api/matches";
import { useMe } from "../../api/site";
import type { Game } from "../../games/game";
import { ButtonLink } from "../../ui/Button";
import { words } from "./strings";

/** On a game's picture, leads to a match that awaits this player's move. On a phone the full list is far below. */
export function CarryOn({ game }: { game: Game }): ReactElement | undefined {
  const myId = useMe()?.id;
  const due = useQuery(unfinishedQuery).data?.find(
    ({ game: name, status, seats, turn }) =>
      name === game.name && status === "playing" && seats[turn ?? -1]?.playerId === myId,
  );
  if (!due || !game.Screen) return undefined;
  return (
    <ButtonLink className="game-card-due" icon="clock" to={`/match/${due.id}`}>
      {words.carryOn}
    </ButtonLink>
  );
}

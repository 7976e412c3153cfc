import { useQuery } from "@tanstack/react-query";
import { type ReactElement, use, useEffect, useState } from "react";
import { t } from "../../lib/i18n";
import { useNavigate } from "../../lib/router";
import type { Match } from "../../session/types";
import { Button, ButtonLink } from "../../ui/Button";
import { EndedOnScreen } from "../table/Table";
import { type Tournament, tournamentQuery } from "./useTournament";

/** The tournament that a match belongs to, as it was in the last minute. A board does not follow its changes. */
export function useTournamentOf({ id, tournament }: Match): Tournament | undefined {
  return useQuery({
    ...tournamentQuery(tournament?.id ?? "", { brief: true }),
    enabled: tournament !== undefined,
    // A copy from before this match began cannot tell which of an opening's two games it is.
    staleTime: ({ state: { data } }) => (data?.drawnOpenings && !gameOfTwo(data, id) ? 0 : 60_000),
    refetchOnWindowFocus: false,
  }).data;
}

/** Which of a drawn opening's two games a match is, if it is one. */
export function gameOfTwo({ pairings }: Tournament, id: string): 1 | 2 | undefined {
  const pairing = pairings.find(({ matchId, firstGame }) => matchId === id || firstGame?.matchId === id);
  if (!pairing?.opening) return undefined;
  return pairing.firstGame && pairing.firstGame.matchId !== id ? 2 : 1;
}

/** How long a player looks at the result before being taken to the standings. */
const resultSeconds = 8;

/** The way from a finished game to the standings. A player who saw it end is taken there, unless they ask to stay. */
export function BackToStandings({ id, plays }: { id: string; plays: boolean }): ReactElement {
  const path = `/tournaments/${id}`;
  const navigate = useNavigate();
  const endedOnScreen = use(EndedOnScreen);
  const [seconds, setSeconds] = useState(plays && endedOnScreen ? resultSeconds : undefined);
  const counting = seconds !== undefined;

  useEffect(() => {
    if (!counting) return;
    // A tab that is out of sight has not shown the result yet.
    const timer = setInterval(() => document.hidden || setSeconds((left) => left && left - 1), 1000);
    return () => clearInterval(timer);
  }, [counting]);
  useEffect(() => {
    if (seconds === 0) navigate(path);
  }, [seconds, navigate, path]);

  return (
    <>
      <ButtonLink variant="primary" icon="trophy" to={path}>
        {counting ? t("tournament.match.standingsIn", { seconds }) : t("tournament.tabs.standings")}
      </ButtonLink>
      {counting && <Button onClick={() => setSeconds(undefined)}>{t("tournament.match.stay")}</Button>}
    </>
  );
}

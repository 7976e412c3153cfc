import { useQueries, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { Pending } from "../../features/request/Failure";
import { TournamentList, tournamentsQuery } from "../../features/tournament/TournamentList";
import { setupQuery } from "../../games/tournamentSetup";
import { useTournamentGames } from "../../games/useTournamentGames";
import { t } from "../../lib/i18n";
import { useSearchParams } from "../../lib/router";
import { useMe } from "../../session/site";
import { Button, ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { MakeTournament } from "./MakeTournament";
import "./TournamentsPage.css";

/** Finished tournaments wait behind a button once the list is this long, so that the form stays in reach. */
const shortList = 3;

/** My tournaments or those of the group in the address, and the form that makes another. */
export default function TournamentsPage(): ReactElement {
  const me = useMe();
  const groupId = useSearchParams()[0].get("group") ?? undefined;
  const { data, error, refetch } = useQuery(tournamentsQuery(groupId));
  const [all, setAll] = useState(false);
  const games = useTournamentGames();
  const firstGame = me?.guest || me?.managed ? undefined : games[0];
  // The game's own fields would push the form apart if they came after it.
  const [fields] = useQueries({ queries: (firstGame ? [firstGame] : []).map(setupQuery) });
  const shown = data?.filter(({ state }, i) => all || i < shortList || state !== "finished") ?? [];
  return (
    <>
      <PageTitle>{t("tournaments.title")}</PageTitle>
      {data && !fields?.isPending ? (
        <div className="tournaments">
          {shown.length > 0 && <TournamentList items={shown} />}
          {shown.length < data.length && (
            <Button onClick={() => setAll(true)}>
              {t("tournament.showMore", { count: data.length - shown.length })}
            </Button>
          )}
          {firstGame ? (
            <MakeTournament games={games} firstGame={firstGame} firstGroupId={groupId} />
          ) : (
            data.length === 0 && <Empty title={t("tournaments.none.title")} text={t("tournaments.none.text")} />
          )}
          <ButtonLink variant={firstGame ? "plain" : "primary"} icon="card" to="/join-event">
            {t("joinEvent.byCode")}
          </ButtonLink>
        </div>
      ) : (
        <Pending error={error} onRetry={refetch} />
      )}
    </>
  );
}

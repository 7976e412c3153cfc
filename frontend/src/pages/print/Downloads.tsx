import type { ReactElement } from "react";
import { DownloadButton } from "../../features/request/DownloadButton";
import { workbook } from "../../features/request/workbook";
import { namesOf, tournamentName } from "../../features/tournament/names";
import type { Tournament } from "../../features/tournament/useTournament";
import { t } from "../../lib/i18n";
import { deviceZone } from "../../lib/timeZone";
import { fetchFile } from "../../session/client";

/** Buttons that save the standings and, in checkers, the games. There are none before the first round. */
export function Downloads({ tournament }: { tournament: Tournament }): ReactElement | null {
  const { id, game, round, organises } = tournament;
  if (round === 0) return null;
  const zone = new URLSearchParams({ timeZone: deviceZone() });
  return (
    <>
      {/* It has the names that this page shows, and only an organiser gets a file of private players' real names. */}
      {organises && (
        <DownloadButton icon="download" file={() => standingsFile(tournament)}>
          {t("print.downloadStandings")}
        </DownloadButton>
      )}
      {game === "checkers" && (
        <DownloadButton icon="download" file={() => fetchFile(`api/v1/tournaments/${id}/pdn?${zone}`)}>
          {t("print.downloadGames")}
        </DownloadButton>
      )}
    </>
  );
}

function standingsFile(tournament: Tournament): Promise<File> {
  const nameOf = namesOf(tournament);
  const outcomes = ["won", "drawn", "lost"] as const;
  return workbook(`${tournamentName(tournament)}.xlsx`, {
    title: t("tournament.tabs.standings"),
    columns: [
      { heading: t("standings.place") },
      { heading: t("standings.player"), width: 30 },
      { heading: t("standings.points") },
      ...outcomes.map((outcome) => ({ heading: t(`report.column.${outcome}`) })),
      ...tournament.tieBreaks.map((each) => ({ heading: t(`standings.tieBreak.${each}.name`) })),
    ],
    rows: tournament.standings.map((line) => [
      line.place,
      nameOf(line.playerId),
      line.points,
      ...outcomes.map((outcome) => line[outcome]),
      ...line.tieBreaks,
    ]),
  });
}

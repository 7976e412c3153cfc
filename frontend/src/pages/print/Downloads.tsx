import type { ReactElement } from "react";
import { DownloadButton } from "../../features/request/DownloadButton";
import type { Tournament } from "../../features/tournament/useTournament";
import { t } from "../../lib/i18n";
import { deviceZone } from "../../lib/timeZone";
import { fetchFile } from "../../session/client";

/** Buttons that save the standings and, in checkers, the games. There are none before the first round. */
export function Downloads({ tournament: { id, game, round } }: { tournament: Tournament }): ReactElement | null {
  if (round === 0) return null;
  const zone = new URLSearchParams({ timeZone: deviceZone() });
  return (
    <>
      <DownloadButton icon="download" file={() => fetchFile(`api/v1/tournaments/${id}/standings`)}>
        {t("print.downloadStandings")}
      </DownloadButton>
      {game === "checkers" && (
        <DownloadButton icon="download" file={() => fetchFile(`api/v1/tournaments/${id}/pdn?${zone}`)}>
          {t("print.downloadGames")}
        </DownloadButton>
      )}
    </>
  );
}

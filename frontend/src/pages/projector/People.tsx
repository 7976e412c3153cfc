import type { ReactElement } from "react";
import { Face } from "../../features/tournament/Face";
import { formatPoints, playerName } from "../../features/tournament/names";
import { onPodium, ranked } from "../../features/tournament/ranked";
import type { Tournament } from "../../features/tournament/useTournament";
import { formatNumber, t } from "../../lib/i18n";
import { FittedText } from "../../ui/FittedText";
import { Empty } from "../../ui/States";
import { Panel } from "./Panel";
import { usePaging } from "./usePaging";
import "./People.css";

const arrivalsPerPage = 20;
const pinnedLeaders = 3;

/** Who has come. The newest are first, so whoever has just joined sees their name. */
export function Arrivals({ tournament }: { tournament: Tournament }): ReactElement {
  const here = tournament.players.filter(({ status }) => status === "playing" || status === "resting").reverse();
  const paging = usePaging(here, arrivalsPerPage);
  return (
    <Panel className="arrivals" title={t("projector.players", { count: here.length })} paging={paging}>
      {here.length === 0 ? (
        <Empty title={t("projector.nobody.title")} text={t("projector.nobody.text")} />
      ) : (
        <ul data-few={here.length <= arrivalsPerPage / 2}>
          {paging.shown.map((player) => (
            <li key={player.id}>
              <Face player={player} size="1.5em" />
              <FittedText>{playerName(player)}</FittedText>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

/** The standings. The leaders stay while the rest take turns below them. */
export function Leaderboard({ tournament, rows }: { tournament: Tournament; rows: number }): ReactElement {
  const all = ranked(tournament);
  const paging = usePaging(all.slice(pinnedLeaders), rows - pinnedLeaders);
  const scored = all.some(({ points }) => points > 0);
  return (
    <Panel className="leaderboard" title={t("projector.standings")} paging={paging}>
      <ol>
        {[...all.slice(0, pinnedLeaders), ...paging.shown].map((row, index) => (
          <li key={row.playerId} className="projector-row" data-after-gap={paging.page > 0 && index === pinnedLeaders}>
            {scored && (
              <b className="projector-badge" data-medal={onPodium(row) ? row.place : undefined}>
                {formatNumber(row.place)}
              </b>
            )}
            <Face player={row.player} size="1.3em" />
            <FittedText>{playerName(row.player)}</FittedText>
            <b>{formatPoints(row.points)}</b>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

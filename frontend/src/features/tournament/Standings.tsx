import type { ReactElement } from "react";
import { formatNumber, t } from "../../lib/i18n";
import { Face } from "./Face";
import { LongList } from "./LongList";
import { formatPoints, namesOf } from "./names";
import type { Tournament } from "./useTournament";
import "./Standings.css";

/** Everyone's place, points and tie-breaks, with the rules by which they are worked out. */
export function Standings({ tournament }: { tournament: Tournament }): ReactElement {
  const { game, standings, tieBreaks, players, me, points: worth } = tournament;
  const nameOf = namesOf(tournament);
  const byId = new Map(players.map((player) => [player.id, player]));
  return (
    <>
      <LongList
        items={standings}
        nameOf={({ playerId }) => nameOf(playerId)}
        always={({ playerId }) => playerId === me}
      >
        {(rows) => (
          <table className="standings" aria-label={t("tournament.tabs.standings")}>
            <thead>
              <tr>
                <th scope="col">
                  <span className="visually-hidden">{t("standings.place")}</span>
                </th>
                <th scope="col">{t("standings.player")}</th>
                <th scope="col">{t("standings.points")}</th>
                {tieBreaks.map((each) => (
                  <th key={each} scope="col">
                    <abbr title={t(`standings.tieBreak.${each}.name`)}>{t(`standings.tieBreak.${each}.short`)}</abbr>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ playerId, place, points, won, drawn, lost, tieBreaks: values }) => {
                const player = byId.get(playerId);
                const status = player?.status ?? "playing";
                const hadBye = points > won * worth.win + drawn * worth.draw;
                return (
                  <tr key={playerId} aria-current={playerId === me}>
                    <td>
                      <span data-medal={points > 0 ? place : undefined}>{formatNumber(place)}</span>
                    </td>
                    <th scope="row">
                      <div>
                        {player && <Face player={player} size="2rem" />}
                        <span>
                          <bdi>{nameOf(playerId)}</bdi>{" "}
                          <small>
                            {t("standings.record", { won, drawn, lost, hadBye, game })}
                            {status !== "playing" && ` · ${t(`tournament.status.${status}`)}`}
                          </small>
                        </span>
                      </div>
                    </th>
                    <td>{formatPoints(points)}</td>
                    {tieBreaks.map((each, i) => (
                      <td key={each}>{formatPoints(values[i] ?? 0)}</td>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </LongList>
      <Rules tournament={tournament} />
    </>
  );
}

function Rules({ tournament: { game, format, points, tieBreaks } }: { tournament: Tournament }): ReactElement {
  return (
    <details className="fold">
      <summary>{t("standings.rules")}</summary>
      <p>{t("standings.scoring", { game, win: formatPoints(points.win), draw: formatPoints(points.draw) })}</p>
      <ol>
        {tieBreaks.map((each) => (
          <li key={each}>
            <strong>
              {t(`standings.tieBreak.${each}.name`)} ({t(`standings.tieBreak.${each}.short`)}).
            </strong>{" "}
            {t(`standings.tieBreak.${each}.text`)}
          </li>
        ))}
      </ol>
      <p>{t("standings.shared")}</p>
      <p>{t(`standings.unplayed.${format}`)}</p>
    </details>
  );
}

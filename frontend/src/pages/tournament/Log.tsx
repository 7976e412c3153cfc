import type { ReactElement } from "react";
import { namesOf, pointsOf } from "../../features/tournament/names";
import type { Tournament } from "../../features/tournament/useTournament";
import { formatDuration } from "../../lib/duration";
import { formatDate, formatList, formatScore, t } from "../../lib/i18n";
import { knownName } from "../../session/known";
import type { Schemas } from "../../session/types";

/** A line names this many players at most, and counts any more. */
const namesShown = 6;

/** Every change that was made by hand, newest first. Everyone sees it. */
export function Log({ tournament }: { tournament: Tournament }): ReactElement {
  const { log, points } = tournament;
  const nameOf = namesOf(tournament);

  function score(result: Schemas["PairingResult"] | undefined): string {
    if (!result) return "";
    const text = formatScore(pointsOf(result, points));
    return result.kind === "played" || result.kind === "entered" ? text : t("changes.unplayed", { score: text });
  }

  function describe({ kind, players, round, result, was, number = 0 }: Schemas["TournamentLogEntry"]): string {
    const count = players.length;
    return t(`changes.kind.${kind}`, {
      count,
      names: count > namesShown ? t("entrants.count", { count }) : formatList(players.map(nameOf)),
      first: nameOf(players[0]),
      second: nameOf(players[1]),
      round,
      result: score(result),
      was: score(was),
      number,
      time: formatDuration(number * 1000),
    });
  }

  if (log.length === 0) return <p className="group-note">{t("changes.none")}</p>;
  return (
    <ol className="tournament-log">
      {log.map((entry) => (
        <li key={entry.id}>
          {describe(entry)}{" "}
          <small>
            <time dateTime={entry.at}>
              {formatDate(new Date(entry.at), { weekday: "short", hour: "numeric", minute: "numeric" })}
            </time>
            {entry.by && (
              <>
                {" · "}
                <bdi>{knownName(entry.by.id, entry.by.name)}</bdi>
              </>
            )}
          </small>
        </li>
      ))}
    </ol>
  );
}

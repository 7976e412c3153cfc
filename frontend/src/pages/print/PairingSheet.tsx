import type { ReactElement } from "react";
import { formatResult, namesOf } from "../../features/tournament/names";
import type { Tournament } from "../../features/tournament/useTournament";
import { useSetPosition } from "../../games/tournamentSetup";
import { formatNumber, t } from "../../lib/i18n";
import { Link, useSearchParams } from "../../lib/router";
import { Paper } from "./Paper";

/** One round's pairings, by default the newest, with room to write in each result. */
export function PairingSheet({ tournament }: { tournament: Tournament }): ReactElement {
  const { pairings, format, points } = tournament;
  const rounds = [...new Set(pairings.map(({ round }) => round))];
  const wanted = Number(useSearchParams()[0].get("round"));
  const round = rounds.includes(wanted) ? wanted : Math.max(...rounds);
  const nameOf = namesOf(tournament);
  const shown = pairings
    .filter((pairing) => pairing.round === round)
    .sort((a, b) => Number(a.board === 0) - Number(b.board === 0));
  const position = useSetPosition(tournament);
  // The boards of a round share an opening, except in an arena.
  const opening = format === "arena" ? undefined : shown[0]?.opening;
  return (
    <>
      {rounds.length > 1 && (
        <nav className="print-rounds" aria-label={t("print.pairings.rounds")}>
          {rounds.map((number) => (
            <Link
              key={number}
              to={`?round=${number}`}
              aria-current={number === round}
              aria-label={t("print.round", { round: number })}
            >
              {formatNumber(number)}
            </Link>
          ))}
        </nav>
      )}
      <Paper
        tournament={tournament}
        title={format === "arena" ? t("print.pairings.title") : t("print.pairings.ofRound", { round })}
      >
        <table className="pairing-sheet" dir="ltr">
          <thead>
            <tr>
              <th scope="col">{t("print.pairings.board")}</th>
              <th scope="col">{t("print.pairings.first")}</th>
              <th scope="col">{t("print.pairings.result")}</th>
              <th scope="col">{t("print.pairings.second")}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ id, board, players: [first, second], result }) => (
              <tr key={id}>
                <td>{board > 0 && formatNumber(board)}</td>
                <td className="paper-name">
                  <bdi>{nameOf(first)}</bdi>
                </td>
                <td>{second === null ? t("print.bye") : result && formatResult(result, points)}</td>
                <td className="paper-name">
                  <bdi>{nameOf(second)}</bdi>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {position}
        {opening && <p className="paper-key">{t("boards.playOpening", { moves: opening.join(" ") })}</p>}
      </Paper>
    </>
  );
}

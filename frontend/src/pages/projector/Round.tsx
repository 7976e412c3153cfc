import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { CSSProperties, ReactElement } from "react";
import { formatResult, namesOf } from "../../features/tournament/names";
import type { Pairing, Tournament } from "../../features/tournament/useTournament";
import { LiveBoard } from "../../games/LiveBoard";
import { formatNumber, t } from "../../lib/i18n";
import { api, ask } from "../../session/client";
import { FittedText } from "../../ui/FittedText";
import { Empty } from "../../ui/States";
import { Panel } from "./Panel";
import { usePaging } from "./usePaging";
import "./Round.css";

const boardsPerPage = 4;

/** A socket with no login cannot follow a match, so the few boards that are up are read this often. */
const refreshMs = 1_000;

interface RoundProps {
  tournament: Tournament;
  token: string | undefined;
  /** How many rows a panel of full height holds. */
  rows: number;
}

/** Who plays whom, over the boards that are being played on screens. */
export function Round({ tournament, token, rows }: RoundProps): ReactElement {
  const { format, round, paired, pairings } = tournament;
  const current = pairings
    .filter((pairing) => (format === "arena" ? !pairing.result : pairing.round === round + Number(paired)))
    .sort((a, b) => Number(a.board === 0) - Number(b.board === 0));
  const inPlay = current.filter(({ matchId, result }) => matchId && !result);
  return (
    <div className="projector-round">
      <Pairs tournament={tournament} pairings={current} rows={inPlay.length > 0 ? Math.floor(rows / 2) : rows} />
      {inPlay.length > 0 && <Boards id={tournament.id} token={token} pairings={inPlay} />}
    </div>
  );
}

function Pairs({ tournament, pairings, rows }: Omit<RoundProps, "token"> & { pairings: Pairing[] }): ReactElement {
  const paging = usePaging(pairings, rows);
  const nameOf = namesOf(tournament);
  return (
    <Panel className="pairs" title={t("projector.pairings")} paging={paging}>
      {pairings.length === 0 ? (
        <Empty title={t("projector.noPairings.title")} text={t("projector.noPairings.text")} />
      ) : (
        <ol style={{ minBlockSize: paging.pages > 1 ? `calc(${rows} * var(--row))` : undefined }}>
          {paging.shown.map(({ id, board, players: [first, second], result }) => (
            <li key={id} className="projector-row" dir="ltr">
              <b className="projector-badge">{board > 0 && formatNumber(board)}</b>
              <Side name={nameOf(first)} won={second !== null && result?.winner === 0} />
              {second === null ? (
                <span className="pairs-bye">{t("projector.bye")}</span>
              ) : (
                <>
                  <span className="pairs-result" data-over={result !== null}>
                    {result ? formatResult(result, tournament.points) : t("projector.versus")}
                  </span>
                  <Side name={nameOf(second)} won={result?.winner === 1} />
                </>
              )}
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}

function Side({ name, won }: { name: string; won: boolean }): ReactElement {
  return (
    <div className="pairs-side" data-won={won}>
      <FittedText>{name}</FittedText>
    </div>
  );
}

function Boards({ id, token, pairings }: { id: string; token: string | undefined; pairings: Pairing[] }): ReactElement {
  const query = { pairings: String(usePaging(pairings, boardsPerPage).shown.map((pairing) => pairing.id)) };
  const params = { path: { id }, query, header: { "Projector-Token": token } };
  const { data } = useQuery({
    queryKey: ["tournament-boards", id, query],
    queryFn: () => ask(api.GET("/api/v1/tournaments/{id}/boards", { params })),
    refetchInterval: refreshMs,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <ul
      className="projector-boards"
      aria-label={t("group.now.boards")}
      style={{ "--boards": data?.items.length } as CSSProperties}
    >
      {data?.items.map((match) => (
        <li key={match.id} data-testid="live-board">
          <LiveBoard match={match} />
        </li>
      ))}
    </ul>
  );
}

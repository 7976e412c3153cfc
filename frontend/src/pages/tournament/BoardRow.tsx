import type { ReactElement } from "react";
import { describeProblem } from "../../features/group/describeProblem";
import { formatResult } from "../../features/tournament/names";
import { useChange } from "../../features/tournament/useChange";
import type { Pairing, Tournament } from "../../features/tournament/useTournament";
import { formatNumber, t } from "../../lib/i18n";
import { Link } from "../../lib/router";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { putResult } from "./BoardControls";

interface BoardRowProps {
  tournament: Tournament;
  pairing: Pairing;
  nameOf: (id: number | null | undefined) => string;
  /** Given while a press on a name picks that player for a swap. */
  swap?: { picked: number | undefined; pick: (playerId: number) => void };
  /** Opens the organiser's controls for this board. */
  onOpen: () => void;
}

/** Two names, and between them the result. On a wooden board an organiser enters that by pressing the winner. */
export function BoardRow({ tournament, pairing, nameOf, swap, onOpen }: BoardRowProps): ReactElement {
  const { game, organises, round, me } = tournament;
  const { board, players, wooden, result } = pairing;
  const { send, busy, problem } = useChange();
  const entering = organises && wooden && !result && pairing.round <= round;
  const enter = (winner: number | null): void => send(putResult(tournament, pairing, { winner }));

  function side(index: number): ReactElement {
    const id = players[index];
    if (!id) return <span className="board-player group-note">{t("boards.bye")}</span>;
    const name = nameOf(id);
    if (!swap && !entering) {
      return (
        <span className="board-player" data-won={board > 0 && result?.winner === index}>
          <bdi>{name}</bdi>
        </span>
      );
    }
    const press = swap
      ? { "aria-pressed": swap.picked === id, onClick: () => swap.pick(id) }
      : { "aria-label": t("boards.won", { name }), busy, onClick: () => enter(index) };
    return (
      <Button className="board-player" {...press}>
        <bdi>{name}</bdi>
      </Button>
    );
  }

  const note = noteOn(pairing, nameOf);
  return (
    <li className="board-row" data-wooden={wooden && board > 0} data-mine={me !== null && players.includes(me)}>
      <span className="board-number">{board > 0 && formatNumber(board)}</span>
      {side(0)}
      {entering ? (
        <Button icon="equal" aria-label={t("boards.drawOn", { board, game })} busy={busy} onClick={() => enter(null)} />
      ) : (
        <Outcome tournament={tournament} pairing={pairing} />
      )}
      {side(1)}
      {organises && (
        <span className="board-more">
          {board > 0 && (
            <Button
              variant="quiet"
              icon="more"
              aria-label={t("boards.change", { board })}
              aria-haspopup="dialog"
              onClick={onOpen}
            />
          )}
        </span>
      )}
      {note && <small>{note}</small>}
      <ErrorText>{describeProblem(problem)}</ErrorText>
    </li>
  );
}

/** The result, or the way to watch a game that has none yet. */
function Outcome({ tournament, pairing }: Pick<BoardRowProps, "tournament" | "pairing">): ReactElement {
  const { board, matchId, wooden, result } = pairing;
  if (board === 0) return <span className="board-outcome" />;
  const score = result && (result.kind === "cancelled" ? "–" : formatResult(result, tournament.points));
  if (!matchId || wooden) return <span className="board-outcome">{score ?? t("boards.versus")}</span>;
  return (
    <Link
      className="board-outcome"
      to={`/match/${matchId}`}
      aria-label={score ? undefined : t("boards.watch", { board })}
    >
      {score ?? <Icon name="eye" />}
    </Link>
  );
}

function noteOn(
  { board, wooden, result, opening, firstGame, players }: Pairing,
  nameOf: BoardRowProps["nameOf"],
): string {
  if (board === 0) return "";
  const kind = result?.kind;
  const winner = nameOf(players[firstGame?.winner ?? -1]);
  return [
    wooden && t("boards.wooden"),
    (kind === "forfeit" || kind === "double_forfeit" || kind === "cancelled") && t(`boards.kind.${kind}`),
    opening && !result && t("boards.opening", { moves: opening.join(" ") }),
    firstGame && !result && t("boards.firstGame", { drawn: !winner, name: winner }),
  ]
    .filter(Boolean)
    .join(" · ");
}

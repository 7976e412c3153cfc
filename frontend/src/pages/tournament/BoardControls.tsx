import type { ReactElement } from "react";
import { describeProblem } from "../../features/group/describeProblem";
import { namesOf } from "../../features/tournament/names";
import { useChange } from "../../features/tournament/useChange";
import type { Pairing, Tournament } from "../../features/tournament/useTournament";
import { t } from "../../lib/i18n";
import { api } from "../../session/client";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { TimeButtons } from "./AddTime";

interface Verdict {
  winner: number | null;
  forfeit?: boolean;
}

function onBoard({ id }: Tournament, pairing: Pairing) {
  return { params: { path: { id, pairingId: pairing.id } } };
}

export function putResult(tournament: Tournament, pairing: Pairing, body: Verdict) {
  return api.PUT("/api/v1/tournaments/{id}/pairings/{pairingId}/result", { ...onBoard(tournament, pairing), body });
}

interface Props {
  tournament: Tournament;
  pairing: Pairing;
  onDone: () => void;
}

/** All that an organiser can do to one board: enter, correct or adjudicate its result, move it, and add time. */
export function BoardControls({ tournament, pairing, onDone }: Props): ReactElement {
  const { players, wooden, result } = pairing;
  const { send, busy, problem } = useChange();
  const [first = "", second = ""] = players.map(namesOf(tournament));
  const here = onBoard(tournament, pairing);
  const started = pairing.round <= tournament.round;
  const online = started && !wooden && !result;
  const haveLogins = players.every((id) => tournament.players.find((player) => player.id === id)?.kind === "account");
  const forfeited = result?.kind === "forfeit" || result?.kind === "double_forfeit";
  const { round, state, format, paired } = tournament;
  const clearable =
    result && wooden && pairing.round === round && state !== "finished" && format !== "arena" && !paired;

  function choice(label: string, winner: number | null, forfeit: boolean): ReactElement {
    const stands = result?.winner === winner && result.kind !== "cancelled" && forfeited === forfeit;
    const choose = (): void => (stands ? onDone() : send(putResult(tournament, pairing, { winner, forfeit }), onDone));
    return (
      <Button icon={stands ? "check" : undefined} aria-pressed={stands} busy={busy} onClick={choose}>
        {label}
      </Button>
    );
  }

  function move(): void {
    send(api.PATCH("/api/v1/tournaments/{id}/pairings/{pairingId}", { ...here, body: { wooden: !wooden } }), onDone);
  }

  return (
    <div className="tournament-controls">
      <p>{t("boards.between", { first, second })}</p>
      {!result && (!wooden || haveLogins) && (
        <Button icon={wooden ? "screen" : "box"} busy={busy} onClick={move}>
          {t(wooden ? "boards.toScreens" : "boards.toWood")}
        </Button>
      )}
      {online && <p className="field-note">{t("boards.toWoodText")}</p>}
      {started && (
        <>
          <h3>{t(result ? "boards.correct" : online ? "boards.adjudicate" : "boards.enter")}</h3>
          {online && <p className="field-note">{t("boards.adjudicateText")}</p>}
          {tournament.drawnOpenings && <p className="field-note">{t("boards.bothGames")}</p>}
          {result && pairing.matchId && !wooden && <p className="field-note">{t("boards.correctText")}</p>}
          {choice(t("boards.won", { name: first }), 0, false)}
          {choice(t("boards.draw", { game: tournament.game }), null, false)}
          {choice(t("boards.won", { name: second }), 1, false)}
          <details className="fold" open={forfeited}>
            <summary>{t("boards.notPlayed")}</summary>
            <div className="tournament-controls">
              {choice(t("boards.absent", { name: first }), 1, true)}
              {choice(t("boards.absent", { name: second }), 0, true)}
              {choice(t("boards.kind.double_forfeit"), null, true)}
            </div>
          </details>
        </>
      )}
      {clearable && (
        <Button
          icon="undo"
          busy={busy}
          onClick={() => send(api.DELETE("/api/v1/tournaments/{id}/pairings/{pairingId}/result", here), onDone)}
        >
          {t("boards.clear")}
        </Button>
      )}
      <ErrorText>{describeProblem(problem)}</ErrorText>
      {online && (
        <>
          <h3>{t("boards.addTime")}</h3>
          <TimeButtons tournament={tournament} pairingId={pairing.id} onAdded={onDone} />
        </>
      )}
    </div>
  );
}

import { type ReactElement, useState } from "react";
import { describeProblem } from "../../features/group/describeProblem";
import { useChange } from "../../features/tournament/useChange";
import { inTournament, type Tournament } from "../../features/tournament/useTournament";
import { t } from "../../lib/i18n";
import { useNavigate } from "../../lib/router";
import { api } from "../../session/client";
import { Problem } from "../../session/problem";
import type { Schemas } from "../../session/types";
import { Button, ButtonLink } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { More } from "../../ui/More";
import { useConfirm } from "../../ui/useConfirm";
import { AddTime } from "./AddTime";
import { DeleteButton } from "./DeleteButton";
import { countPresent, inPlay } from "./progress";
import { SettingsButton } from "./SettingsButton";

/** The organiser's controls. At most one is primary: the next step of the evening. */
export function Desk({ tournament }: { tournament: Tournament }): ReactElement {
  const { id, state, format, round, rounds, paired, paused, double, stalled, timer, projectorToken } = tournament;
  const { send, busy, problem: lastProblem } = useChange();
  // That there was no pairing holds only until something changes.
  const [triedAt, setTriedAt] = useState<number>();
  const problem = lastProblem?.code === "no_pairing" && triedAt !== tournament.version ? null : lastProblem;
  const { confirm, dialog } = useConfirm();
  const navigate = useNavigate();
  const here = inTournament(id);
  const next = { ...here, body: { round: round + 1 } };
  const [over, playing] = [state === "finished", state === "playing"];
  const beforeRound = !over && !playing;
  const tooFew = countPresent(tournament) < 2;
  const refusal = problem ?? (stalled && beforeRound ? new Problem(stalled) : null);
  const stuck = beforeRound && round > 0 && (tooFew || refusal?.code === "no_pairing");

  // Without a tab in its address, the page shows what belongs to the new stage.
  const showStage = (): void => navigate(`/tournaments/${id}`, { replace: true });
  const change = (body: Schemas["TournamentChange"], done?: () => void): void =>
    send(api.PATCH("/api/v1/tournaments/{id}", { ...here, body }), done);

  function takeRound(step: "rounds" | "pairings"): void {
    setTriedAt(tournament.version);
    send(api.POST(`/api/v1/tournaments/{id}/${step}`, next), showStage);
  }

  async function finish(): Promise<void> {
    const text = t("tournament.desk.finishText", { count: inPlay(tournament).length });
    if (
      await confirm({
        title: t("tournament.desk.finishTitle"),
        text,
        action: t("tournament.desk.finish"),
        danger: true,
      })
    )
      send(api.POST("/api/v1/tournaments/{id}/finish", here), showStage);
  }

  return (
    <div className="desk">
      {beforeRound && tooFew && tournament.players.length > 0 && (
        <p className="group-note">{t("tournament.desk.tooFew")}</p>
      )}
      <div className="group-actions">
        {beforeRound && !tooFew && (
          <Button
            className="desk-next"
            variant={stuck ? "plain" : "primary"}
            icon="play"
            busy={busy}
            onClick={() => takeRound("rounds")}
          >
            {format === "arena" ? t("tournament.desk.startArena") : t("tournament.desk.start", next.body)}
          </Button>
        )}
        {beforeRound && !tooFew && !stuck && !paired && format !== "arena" && (
          <Button icon="eye" busy={busy} onClick={() => takeRound("pairings")}>
            {t("tournament.desk.pair")}
          </Button>
        )}
        {stuck && (
          <Button variant="primary" icon="flag" onClick={finish}>
            {t("tournament.desk.finish")}
          </Button>
        )}
        {!over && (playing || paused || timer) && (
          <Button
            variant={paused && playing ? "primary" : "plain"}
            icon={paused ? "play" : "pause"}
            busy={busy}
            onClick={() => change({ paused: !paused })}
          >
            {t(paused ? "tournament.desk.resume" : "tournament.desk.pause")}
          </Button>
        )}
        {!over && (playing || timer) && <AddTime tournament={tournament} />}
        {over && (
          <ButtonLink variant="primary" icon="print" to={`/tournaments/${id}/print/certificates`}>
            {t("tournament.desk.certificates")}
          </ButtonLink>
        )}
        <ButtonLink
          icon="screen"
          to={new URL(`tournaments/${id}/projector#${projectorToken}`, document.baseURI).href}
          target="_blank"
        >
          {t("tournament.desk.projector")}
        </ButtonLink>
        <More>
          {(close) => (
            <>
              {format === "swiss" && round > 0 && (
                <Button icon="plus" busy={busy} onClick={() => change({ rounds: (over ? round : rounds) + 1 }, close)}>
                  {t("tournament.desk.addRound")}
                </Button>
              )}
              {format === "round_robin" && round > 0 && !double && (
                <Button icon="plus" busy={busy} onClick={() => change({ double: true }, close)}>
                  {t("tournament.desk.secondCycle")}
                </Button>
              )}
              <ErrorText>{describeProblem(problem)}</ErrorText>
              <ButtonLink icon="print" to={`/tournaments/${id}/print/pairings`}>
                {t("tournament.desk.print")}
              </ButtonLink>
              {!over && <SettingsButton tournament={tournament} onSaved={close} />}
              {!over && round > 0 && (
                <Button
                  icon="flag"
                  onClick={() => {
                    close();
                    void finish();
                  }}
                >
                  {t("tournament.desk.finish")}
                </Button>
              )}
              <DeleteButton tournament={tournament} />
            </>
          )}
        </More>
        <ErrorText>{describeProblem(refusal)}</ErrorText>
      </div>
      {refusal?.code === "no_pairing" && <p className="group-note">{t("tournament.desk.noPairing")}</p>}
      {dialog}
    </div>
  );
}

import { type CSSProperties, type ReactElement, useEffect } from "react";
import { useTitle } from "../../features/page/PageTitle";
import { describeStage, tournamentName } from "../../features/tournament/names";
import { useTimer } from "../../features/tournament/useTimer";
import { type Tournament, useTournament } from "../../features/tournament/useTournament";
import { t } from "../../lib/i18n";
import { useLocation, useParams } from "../../lib/router";
import { useWakeLock } from "../../lib/useWakeLock";
import { useConnection } from "../../session/live";
import { FittedText } from "../../ui/FittedText";
import { Icon } from "../../ui/Icon";
import { Mascot } from "../../ui/Mascot";
import { Empty, Loading } from "../../ui/States";
import { Invitation } from "./Invitation";
import { Arrivals, Leaderboard } from "./People";
import { Podium, stepsOf } from "./Podium";
import { Round } from "./Round";
import "./ProjectorPage.css";

const retryMs = 3_000;

/** A tournament on the wall. Nobody stands at it, so it has no controls and gets over every failure by itself. */
export default function ProjectorPage(): ReactElement {
  const { id = "" } = useParams();
  const token = useLocation().hash.slice(1) || undefined;
  const { data, error, refetch } = useTournament(id, { token, brief: true });
  const failing = error?.temporary ?? false;
  useWakeLock(true);
  useEffect(() => {
    if (!failing) return;
    const timer = setInterval(() => void refetch({ cancelRefetch: false }), retryMs);
    return () => clearInterval(timer);
  }, [failing, refetch]);

  if (data && (!error || failing)) return <Wall tournament={data} token={token} />;
  return (
    <main className="projector projector-trouble">
      <h1 className="visually-hidden">{t("projector.title")}</h1>
      {!error ? (
        <Loading />
      ) : failing ? (
        <Empty mood="asleep" title={t("kit.offlineTitle")} text={t("projector.retrying")} />
      ) : (
        <Empty mood="puzzled" title={t("projector.gone.title")} text={t("projector.gone.text")} />
      )}
    </main>
  );
}

function Wall({ tournament, token }: { tournament: Tournament; token: string | undefined }): ReactElement {
  const { state, paired, joinCode, players } = tournament;
  const name = tournamentName(tournament);
  const gathering = state === "waiting" && !paired;
  const finished = state === "finished";
  // A small field gets large rows.
  const rows = players.length <= 6 ? 7 : players.length <= 20 ? 10 : 13;
  useTitle("page", name);
  return (
    <main className="projector" style={{ "--rows": rows } as CSSProperties}>
      <header>
        <Mascot mood={finished ? "cheering" : "happy"} />
        <div className="projector-heading">
          <h1>
            <FittedText>{name}</FittedText>
          </h1>
          <p>{paired ? t("projector.nextRound", { round: tournament.round + 1 }) : describeStage(tournament)}</p>
        </div>
        <Time tournament={tournament} />
        {joinCode && !gathering && <Invitation code={joinCode} />}
      </header>
      <div className="projector-panels">
        {gathering ? (
          <>
            {joinCode && <Invitation code={joinCode} large />}
            <Arrivals tournament={tournament} />
          </>
        ) : (
          <>
            {!finished && <Round tournament={tournament} token={token} rows={rows} />}
            {finished && stepsOf(tournament).length > 0 && <Podium tournament={tournament} />}
            <Leaderboard tournament={tournament} rows={rows} />
          </>
        )}
      </div>
    </main>
  );
}

/** The site's time stands still while it is down, so a page that has lost it shows no timer. */
function Time({ tournament }: { tournament: Tournament }): ReactElement | null {
  const time = useTimer(tournament);
  const { paused, timer } = tournament;
  if (useConnection() === "down") {
    return (
      <p className="projector-time" data-kind="down" role="status">
        <Icon name="offline" />
        <small>{t("projector.reconnecting")}</small>
      </p>
    );
  }
  if (!time && !paused) return null;
  return (
    <p className="projector-time" data-kind={paused ? "paused" : timer?.until}>
      <small>{t(`projector.time.${paused ? "paused" : (timer?.until ?? "end")}`)}</small>
      {time ? <b role="timer">{time}</b> : <Icon name="pause" />}
    </p>
  );
}

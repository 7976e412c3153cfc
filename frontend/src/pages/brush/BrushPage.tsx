import { type ReactElement, useState } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { Pending } from "../../features/request/Failure";
import { soundOn } from "../../features/sound/sound";
import { NewSticker } from "../../features/sticker/NewSticker";
import { clockFace } from "../../features/table/clockFace";
import { t } from "../../lib/i18n";
import { usePreference } from "../../lib/preference";
import { useSearchParams } from "../../lib/router";
import { useKeyDown } from "../../lib/useKeyDown";
import { useMe } from "../../session/site";
import { useAnnounced } from "../../ui/announce";
import { Button, ButtonLink } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { Brushers } from "./Brushers";
import { addressOf, type Chart, useCharts } from "./charts";
import { Jaws } from "./Jaws";
import { useDelivery } from "./outbox";
import { quarterAt, quarters, type Run, teethPerQuarter } from "./run";
import { read, write } from "./storage";
import { type Timer, useRun } from "./useRun";
import "./BrushPage.css";

export default function BrushPage(): ReactElement {
  const me = useMe();
  const group = useSearchParams()[0].get("group") ?? undefined;
  const { data, error, refetch } = useCharts(group);
  return (
    <>
      <PageTitle hidden>{t("brushing.title")}</PageTitle>
      {me && data ? (
        <Brushing key={group} me={me.id} group={group} charts={data} />
      ) : (
        <Pending error={error} onRetry={refetch} />
      )}
    </>
  );
}

function Brushing({ me, group, charts }: { me: number; group?: string; charts: Chart[] }): ReactElement {
  const timer = useRun(me);
  const { run, phase } = timer;
  const [remembered, remember] = useChosen(me, group, charts);
  const chosen = run?.brushers ?? remembered;
  const picks = charts.some(({ id }) => id !== me);

  // The space bar needs no aim. On a control it keeps its usual meaning.
  useKeyDown((event) => {
    if (event.key !== " " || event.repeat || !(event.target as Element).matches("body, main")) return;
    event.preventDefault();
    if (phase !== "done") timer.press(chosen);
  });

  return (
    <div className="brushing">
      <div className="brushing-status">
        <Heading timer={timer} asks={picks} />
        <Quarters timer={timer} />
        <p className="brushing-note" role="status">
          {chosen.length === 0 ? t("brushing.nobody") : run && phase === "done" && <Saved run={run} />}
        </p>
      </div>
      <div className="brushing-stage">
        <Jaws {...timer} />
        {run?.brushers.includes(me) && phase === "done" && <Reward run={run} />}
      </div>
      <div className="brushing-side">
        {picks && (
          <Brushers
            charts={charts}
            chosen={chosen}
            onChange={(next) => {
              remember(next);
              timer.setBrushers(next);
            }}
          />
        )}
        <Controls timer={timer} chosen={chosen} chart={addressOf("/brush/chart", group)} />
      </div>
      {phase === "done" && <Confetti />}
    </div>
  );
}

/** Whoever brushed last time on this device. At first that is all the children. */
function useChosen(me: number, group: string | undefined, charts: Chart[]): [number[], (ids: number[]) => void] {
  const key = `parlor.brush.${me}.chosen.${group ?? ""}`;
  const [stored, setStored] = useState(() => read(key));
  const everyone = charts.map(({ id }) => id);
  const children = everyone.filter((id) => id !== me);
  function choose(ids: number[]): void {
    write(key, ids);
    setStored(ids);
  }
  if (children.length === 0) return [everyone, choose];
  return [Array.isArray(stored) ? everyone.filter((id) => stored.includes(id)) : children, choose];
}

function Heading({ timer: { phase, cleaned }, asks }: { timer: Timer; asks: boolean }): ReactElement {
  const quarter = quarters[quarterAt(cleaned)];
  let text = t(asks ? "brushing.who" : "brushing.ready");
  if (phase === "paused") text = t("brushing.paused");
  else if (phase !== "ready") text = quarter ? t(`brushing.quarters.${quarter}`) : t("brushing.done");
  useAnnounced(phase === "ready" ? null : text);
  return <h2>{text}</h2>;
}

/** A stripe of toothpaste for each quarter, and the time that is left for those who read it. */
function Quarters({ timer: { cleaned, leftMs } }: { timer: Timer }): ReactElement {
  return (
    <div className="brushing-quarters">
      {quarters.map((quarter, i) => (
        <span key={quarter}>
          <i style={{ inlineSize: `${Math.min(Math.max(cleaned / teethPerQuarter - i, 0), 1) * 100}%` }} />
        </span>
      ))}
      <b role="timer" aria-label={t("brushing.timeLeft")}>
        {clockFace(Math.ceil(leftMs / 1_000))}
      </b>
    </div>
  );
}

function Saved({ run }: { run: Run }): string {
  return t(`brushing.delivery.${useDelivery(run)}`);
}

function Reward({ run }: { run: Run }): ReactElement | null {
  return useDelivery(run) === "saved" ? <NewSticker earnedHere={({ kind }) => kind === "brushing"} /> : null;
}

function Controls({ timer, chosen, chart }: { timer: Timer; chosen: number[]; chart: string }): ReactElement {
  const [sound, setSound] = usePreference(soundOn);
  const { phase } = timer;
  return (
    <div className="brushing-controls">
      {/* A wet thumb that misses the big button must not throw the brushing away. */}
      {phase === "ready" ? (
        <ButtonLink
          className="button-round"
          icon="star"
          to={chart}
          aria-label={t("brushing.chart.title")}
          title={t("brushing.chart.title")}
        />
      ) : (
        <Button
          icon="restart"
          disabled={phase === "brushing"}
          aria-label={t("brushing.again")}
          title={t("brushing.again")}
          onClick={timer.reset}
        />
      )}
      {phase === "done" ? (
        <ButtonLink variant="primary" className="brushing-big" icon="star" to={chart} onClick={timer.reset}>
          {t("brushing.seeChart")}
        </ButtonLink>
      ) : (
        <Button
          variant={phase === "brushing" ? "plain" : "primary"}
          className="brushing-big"
          icon={phase === "brushing" ? "pause" : "play"}
          onClick={() => timer.press(chosen)}
        >
          {t(`brushing.press.${phase}`)}
        </Button>
      )}
      <Button
        icon={sound ? "sound" : "mute"}
        aria-label={t("kit.sound")}
        aria-pressed={sound}
        title={t("kit.sound")}
        onClick={() => setSound(!sound)}
      />
    </div>
  );
}

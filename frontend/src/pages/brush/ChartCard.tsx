import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { CleanTooth } from "../../games/plaque/figures";
import { formatDate, t } from "../../lib/i18n";
import { deviceZone } from "../../lib/timeZone";
import { reread } from "../../session/cache";
import { api, ask } from "../../session/client";
import type { Problem } from "../../session/problem";
import { Icon } from "../../ui/Icon";
import type { Chart, Part } from "./charts";
import { Portrait } from "./Portrait";
import "./ChartCard.css";

const parts = ["morning", "evening"] as const;

/** A sun and a moon, 100 units square. */
const signs: Record<Part, string> = {
  morning:
    "M50 35a15 15 0 1 0 0 30 15 15 0 0 0 0-30zM50 18v6M50 76v6M18 50h6M76 50h6M27 27l5 5M68 68l5 5M27 73l5-5M68 32l5-5",
  evening: "M47 24a27 27 0 1 0 29 33A22 22 0 0 1 47 24z",
};

const named = (day: string, options: Intl.DateTimeFormatOptions): string =>
  formatDate(new Date(day), { ...options, timeZone: "UTC" });

/** One person's week: a row of mornings over a row of evenings. */
export function ChartCard({ chart }: { chart: Chart }): ReactElement {
  const [problem, setProblem] = useState<Problem>();
  return (
    <section className="chart card" aria-label={chart.name}>
      <header>
        <Portrait chart={chart} />
        <h3>
          <bdi>{chart.name}</bdi>
        </h3>
        {chart.streak > 0 && (
          <p className="chart-streak">
            <Icon name="star" />
            {t("brushing.chart.streak", { days: chart.streak })}
          </p>
        )}
      </header>
      <div className="chart-days">
        {chart.days.map(({ day, ...brushed }) => (
          <div key={day} className="chart-day" aria-current={day === chart.today ? "date" : undefined}>
            <span aria-hidden="true">
              {named(day, { weekday: "short" })}
              <b>{named(day, { day: "numeric" })}</b>
            </span>
            {parts.map((part) => (
              <Sticker key={part} chart={chart} day={day} part={part} brushed={brushed[part]} onProblem={setProblem} />
            ))}
          </div>
        ))}
      </div>
      {problem && (
        <p className="chart-problem" role="alert">
          {t("brushing.chart.notSaved", { reason: problem.message })}
        </p>
      )}
    </section>
  );
}

interface StickerProps {
  chart: Chart;
  day: string;
  part: Part;
  brushed: boolean;
  onProblem: (problem: Problem | undefined) => void;
}

/** A morning or an evening. A press shows at once, and is taken back if the server does not store it. */
function Sticker({ chart, day, part, brushed, onProblem }: StickerProps): ReactElement {
  const { mutate, isPending, variables } = useMutation({
    // Quick presses on one place reach the server in their order.
    scope: { id: `brushing ${chart.id} ${day} ${part}` },
    mutationFn(brushed: boolean) {
      const params = { path: { id: chart.id, day, part }, query: { timeZone: deviceZone() } };
      return ask(api.PUT("/api/v1/brushing/charts/{id}/days/{day}/{part}", { params, body: { brushed } }));
    },
    onMutate: () => onProblem(undefined),
    onError: onProblem,
    onSuccess: () => reread("groups", "brushing"),
  });
  const shown = isPending ? variables : brushed;
  const toCome = day > chart.today || (day === chart.today && part === "evening" && chart.part === "morning");
  const date = named(day, { weekday: "long", day: "numeric", month: "long" });
  return (
    <label className="sticker" data-part={part} data-to-come={toCome}>
      <input
        className="covering"
        type="checkbox"
        aria-label={t(`brushing.sticker.${part}`, { date })}
        checked={shown}
        disabled={!chart.canTick || (toCome && !shown)}
        onChange={() => mutate(!shown)}
      />
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="47" />
        {shown ? (
          <g transform="translate(14 15) scale(.72)">
            <CleanTooth />
          </g>
        ) : (
          <path d={signs[part]} />
        )}
      </svg>
    </label>
  );
}

import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Failure } from "../../../features/request/Failure";
import { formatSeconds } from "../../../lib/duration";
import { formatNumber, t } from "../../../lib/i18n";
import { deviceZone } from "../../../lib/timeZone";
import { api, ask } from "../../../session/client";
import { Loading } from "../../../ui/States";
import type { ScoreCardProps } from "../../game";
import { paces } from "../run";
import { Calendar } from "./Calendar";
import "./ScoreCard.css";

function readDays(): Promise<{ today: string; days: string[]; streak: number }> {
  return ask(api.GET("/api/v1/scores/days", { params: { query: { game: "plaque", timeZone: deviceZone() } } }));
}

/** There is no way to lose, so this counts teeth, times and days in place of results. */
export default function ScoreCard({ total }: ScoreCardProps): ReactElement {
  const { data, error, refetch } = useQuery({ queryKey: ["totals", "plaque-days"], queryFn: readDays, gcTime: 0 });
  // Nothing is drawn until the days have loaded, since they would push the figures aside.
  if (!data && !error) return <Loading />;
  return (
    <div className="brushing">
      <div className="brushing-figures">
        <dl>
          <Figure name={t("plaque.scores.played")} value={formatNumber(total.played)} />
          <Figure name={t("plaque.scores.teeth")} value={formatNumber(total.teeth ?? 0)} />
          <Figure name={t("plaque.scores.streak")} value={data && formatNumber(data.streak)} />
        </dl>
        <p>{data && t("plaque.scores.nudge", { streak: data.streak, brushedToday: data.days.includes(data.today) })}</p>
        <h3>{t("plaque.scores.bestTimes")}</h3>
        <dl className="brushing-times">
          {paces.map((pace) => {
            const best = total.bestMs[pace];
            return (
              <Figure
                key={pace}
                name={t(`plaque.paces.${pace}`)}
                value={best === undefined ? t("plaque.scores.noTime") : formatSeconds(best, 1)}
              />
            );
          })}
        </dl>
      </div>
      {data ? <Calendar today={data.today} days={data.days} /> : <Failure error={error} onRetry={refetch} />}
    </div>
  );
}

function Figure({ name, value }: { name: string; value: string | undefined }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

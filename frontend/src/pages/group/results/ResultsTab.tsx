import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { type Group, playersOf } from "../../../features/group/useGroup";
import { DownloadButton } from "../../../features/request/DownloadButton";
import { Pending } from "../../../features/request/Failure";
import { momentCell, workbook } from "../../../features/request/workbook";
import { games } from "../../../games/registry";
import { locale, t } from "../../../lib/i18n";
import { useSearchParams } from "../../../lib/router";
import { api, ask } from "../../../session/client";
import { Button } from "../../../ui/Button";
import { ErrorText, Field } from "../../../ui/Field";
import { Select } from "../../../ui/Select";
import { NoPlayers } from "../NoPlayers";
import { columnsOf, type Report } from "./columns";
import { dateIn, firstDayOf, periods } from "./period";
import { ResultsTable } from "./ResultsTable";
import "./ResultsTab.css";

const refreshMs = 10_000;

/** The address holds the period, the game and the order, for Back and a reload. */
export default function ResultsTab({ group }: { group: Group }): ReactElement {
  const [address, setAddress] = useSearchParams();
  const choose = (change: Record<string, string>): void =>
    setAddress({ ...Object.fromEntries(address), ...change }, { replace: true });

  const today = dateIn(group.timeZone, new Date());
  const period = periods.find((name) => name === address.get("period")) ?? "week";
  const game = games.find(({ name }) => name === address.get("game"));
  const from = address.get("from") || firstDayOf("month", today);
  const to = address.get("to") || today;
  const days = period === "dates" ? { from, to } : period === "all" ? {} : { from: firstDayOf(period, today) };
  const query = { ...days, ...(game && { game: game.name }) };
  const backwards = period === "dates" && to < from;

  const read = () => ask(api.GET("/api/v1/groups/{id}/report", { params: { path: { id: group.id }, query } }));
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ["groups", group.id, "report", query],
    queryFn: read,
    enabled: !backwards,
    placeholderData: keepPreviousData,
    refetchInterval: refreshMs,
  });

  const file = async (): Promise<File> => resultsFile(group, await read());

  if (playersOf(group).length === 0) return <NoPlayers groupId={group.id} />;
  return (
    <>
      <div className="results-bar">
        <Select
          label={t("report.period.label")}
          value={period}
          options={periods.map((name) => [name, t(`report.period.${name}`)] as const)}
          onChange={(period) => choose({ period })}
        />
        <Select
          label={t("scores.game")}
          value={game?.name ?? ""}
          options={[["", t("report.everyGame")], ...games.map(({ name, title }) => [name, t(title)] as const)]}
          onChange={(game) => choose({ game })}
        />
        {period === "dates" && (
          <>
            <Field
              type="date"
              label={t("report.from")}
              defaultValue={from}
              onChange={({ target }) => choose({ from: target.value })}
            />
            <Field
              type="date"
              label={t("report.to")}
              defaultValue={to}
              onChange={({ target }) => choose({ to: target.value })}
            />
          </>
        )}
        <div className="group-actions">
          <Button icon="print" disabled={!data || backwards} onClick={() => print()}>
            {t("report.print")}
          </Button>
          <DownloadButton icon="download" disabled={backwards} file={file}>
            {t("report.download")}
          </DownloadButton>
        </div>
      </div>
      {backwards ? (
        <ErrorText>{t("report.backwards")}</ErrorText>
      ) : data ? (
        <>
          <ErrorText>{error?.message}</ErrorText>
          <section className="card group-card results printout" aria-busy={isPlaceholderData}>
            <h2>
              <bdi>{group.name}</bdi>
              <span>{period === "all" ? t("report.period.all") : describeDays(data)}</span>
              {game && <span>{t(game.title)}</span>}
            </h2>
            <ResultsTable
              report={data}
              timeZone={group.timeZone}
              order={address.get("sort") ?? ""}
              onOrder={(sort) => choose({ sort })}
            />
          </section>
          {playersOf(group).some(({ managed }) => !managed) && <p className="group-note">{t("report.ownAccounts")}</p>}
        </>
      ) : (
        <Pending error={error} onRetry={refetch} />
      )}
    </>
  );
}

function resultsFile({ name, timeZone }: Group, report: Report): Promise<File> {
  const numbers = columnsOf(report, timeZone).filter(({ key }) => key !== "lastVisit");
  return workbook(`${name} ${report.to}.xlsx`, {
    title: t("group.tabs.results"),
    columns: [
      { heading: t("entry.name"), width: 30 },
      ...numbers,
      { heading: t("report.column.lastVisit"), width: 18 },
    ],
    rows: report.rows.map((row) => [
      row.name,
      ...numbers.map(({ value }) => value(row)),
      row.lastVisit ? momentCell(row.lastVisit) : null,
    ]),
  });
}

function describeDays({ from, to }: Report): string {
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(from), new Date(to));
}

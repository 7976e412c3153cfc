import { type ReactElement, useEffect, useRef } from "react";
import { DownloadButton } from "../../features/request/DownloadButton";
import { Pending } from "../../features/request/Failure";
import { games } from "../../games/registry";
import { t } from "../../lib/i18n";
import { useLocation, useSearchParams } from "../../lib/router";
import { api, ask } from "../../session/client";
import type { Score } from "../../session/types";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { FilterBar } from "./FilterBar";
import { type Filters, readFilters, writeFilters } from "./filters";
import { Row } from "./Row";
import { spreadsheet } from "./spreadsheet";
import { type Paging, useHistory } from "./useHistory";
import "./History.css";

const gameNames = games.map((game) => game.name);

/** So few games are seen at a glance, and filters would only push them off the screen. */
const fewGames = 5;

export function History({ played }: { played: number }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const filters = readFilters(search, gameNames);
  const { query, page, newer, older } = useHistory(filters);
  const heading = useRef<HTMLHeadingElement>(null);

  // The page must have its full height before it can scroll this far.
  const arrived = useLocation().hash === "#history" && query.isSuccess;
  useEffect(() => {
    if (!arrived) return;
    heading.current?.scrollIntoView();
    heading.current?.focus();
  }, [arrived]);

  // The new page is read from its top, and the button that was pressed may be about to go.
  function turn(go: (() => void) | undefined): void {
    go?.();
    heading.current?.focus();
  }

  return (
    <section className="history card">
      <header>
        <h2 id="history" ref={heading} tabIndex={-1}>
          {t("scores.history")}
        </h2>
        <DownloadButton file={() => historyFile(filters)}>{t("scores.download")}</DownloadButton>
      </header>
      {(played > fewGames || String(writeFilters(filters))) && <FilterBar filters={filters} onChange={setSearch} />}
      <Rows query={query} onClear={() => turn(() => setSearch({}))} />
      {(newer || older) && (
        <nav aria-label={t("scores.pages")}>
          <Button icon="back" disabled={!newer} onClick={() => turn(newer)}>
            {t("scores.newer")}
          </Button>
          <span role="status">{t("scores.page", { number: page })}</span>
          <Button disabled={!older} onClick={() => turn(older)}>
            {t("scores.older")}
            <Icon name="next" />
          </Button>
        </nav>
      )}
    </section>
  );
}

function Rows({ query, onClear }: { query: Paging["query"]; onClear: () => void }): ReactElement {
  if (!query.data) return <Pending error={query.error} onRetry={query.refetch} />;
  if (query.data.items.length === 0) {
    return (
      <div className="history-none">
        <p role="status">{t("scores.noneMatch")}</p>
        <Button onClick={onClear}>{t("scores.clearFilters")}</Button>
      </div>
    );
  }
  return (
    <table aria-busy={query.isPlaceholderData}>
      <thead>
        <tr>
          {[t("scores.result"), t("scores.game"), t("scores.details"), t("scores.length"), t("scores.date")].map(
            (column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ),
          )}
          <th scope="col">
            <span className="visually-hidden">{t("scores.replay")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {query.data.items.map((score) => (
          <Row key={score.matchId} score={score} />
        ))}
      </tbody>
    </table>
  );
}

/** It takes 200 requests, well within what one account may send at once. */
const maxRows = 20_000;
const pageSize = 100;

/** The newest matches that the filters let through, as a spreadsheet. */
async function historyFile(filters: Filters): Promise<File> {
  const scores: Score[] = [];
  let cursor: string | undefined;
  do {
    const page = await ask(api.GET("/api/v1/scores", { params: { query: { ...filters, cursor, limit: pageSize } } }));
    scores.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor && scores.length < maxRows);
  return spreadsheet(scores, cursor !== undefined);
}

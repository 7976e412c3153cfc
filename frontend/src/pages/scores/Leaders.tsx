import type { ReactElement } from "react";
import { games } from "../../games/registry";
import { useCategories } from "../../games/useCategories";
import { formatSeconds } from "../../lib/duration";
import { t } from "../../lib/i18n";
import { useSearchParams } from "../../lib/router";
import { knownName } from "../../session/known";
import { useMe } from "../../session/site";
import type { GameName, Schemas } from "../../session/types";
import { Select } from "../../ui/Select";
import { QueryList } from "./QueryList";
import { useLeaderboard } from "./queries";
import { isSettling } from "./rating";
import "./Leaders.css";

const ranked = games.filter((game) => game.categories);

export function Leaders(): ReactElement | null {
  const [search, setSearch] = useSearchParams();
  const game = ranked.find(({ name }) => name === search.get("game")) ?? ranked[0];
  const categories = useCategories(game);
  const [category] = categories.find(([name]) => name === search.get("category")) ?? categories[0] ?? [];
  if (!game || !category) return null;
  return (
    <section className="leaders card">
      <div className="scores-choices">
        <Select
          label={t("scores.game")}
          value={game.name}
          options={ranked.map(({ name, title }) => [name, t(title)])}
          onChange={(name) => setSearch({ tab: "leaders", game: name })}
        />
        <Select
          label={t("scores.category")}
          value={category}
          options={categories.map(([name, key]) => [name, t(key)])}
          onChange={(name) => setSearch({ tab: "leaders", game: game.name, category: name })}
        />
      </div>
      <Board game={game.name} category={category} />
    </section>
  );
}

function Board({ game, category }: { game: GameName; category: string }): ReactElement {
  const me = useMe();
  const { data, error, refetch } = useLeaderboard(game, category);
  const query = { data: data?.items, error, refetch };
  const last = data?.items.at(-1);
  return (
    <QueryList query={query} emptyTitle={t("scores.noLeadersTitle")} emptyText={t("scores.noLeadersText")}>
      {(leaders) => (
        <>
          <table>
            <thead>
              <tr>
                <th scope="col">{t("scores.place")}</th>
                <th scope="col">{t("scores.player")}</th>
                <th scope="col">{leaders[0]?.timeMs === undefined ? t("scores.rating") : t("scores.bestTime")}</th>
              </tr>
            </thead>
            <tbody>
              {leaders.map((leader) => (
                <tr key={leader.id} aria-current={leader.id === me?.id}>
                  <td>
                    <span className="leaders-place" data-place={leader.place}>
                      {leader.place}
                    </span>
                  </td>
                  <td>
                    <b>
                      <bdi>{knownName(leader.id, leader.name)}</bdi>
                    </b>{" "}
                    {leader.id === me?.id && <mark>{t("scores.you")}</mark>}
                    <small>{t("scores.games", { count: leader.games })}</small>
                  </td>
                  <td>{formatScore(leader)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {data && last && data.moreTied > 0 && (
            <p className="scores-note">{t("scores.moreTied", { count: data.moreTied, place: last.place })}</p>
          )}
          {leaders.some(({ deviation = 0 }) => isSettling(deviation)) && (
            <p className="scores-note">{t("scores.settlingNote")}</p>
          )}
        </>
      )}
    </QueryList>
  );
}

function formatScore({ rating, deviation = 0, timeMs }: Schemas["Leader"]): string {
  if (timeMs !== undefined) return formatSeconds(timeMs, 2);
  return isSettling(deviation) ? `${rating}?` : String(rating);
}

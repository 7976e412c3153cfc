import { type ReactElement, Suspense } from "react";
import { PageTitle } from "../../features/page/PageTitle";
import { t } from "../../lib/i18n";
import { useSearchParams } from "../../lib/router";
import { lazy } from "../../ui/lazy";
import { Loading } from "../../ui/States";
import { Tabs } from "../../ui/Tabs";
import { Events } from "./Events";
import { History } from "./History";
import { Leaders } from "./Leaders";
import { QueryList } from "./QueryList";
import { useEvents, useTotals } from "./queries";
import { Rivals } from "./Rivals";
import { Totals } from "./Totals";
import "./ScoresPage.css";

const tabs = [
  { name: "games", icon: "list", Panel: MyGames },
  { name: "ratings", icon: "star", Panel: lazy(() => import("./Ratings")) },
  { name: "rivals", icon: "person", Panel: Rivals },
  { name: "leaders", icon: "trophy", Panel: Leaders },
] as const;

export default function ScoresPage(): ReactElement {
  const [search] = useSearchParams();
  const open = tabs.find((tab) => tab.name === search.get("tab")) ?? tabs[0];
  return (
    <>
      <PageTitle>{t("scores.title")}</PageTitle>
      <Tabs
        label={t("scores.sections")}
        tabs={tabs.map(({ name, icon }) => ({
          to: `?tab=${name}`,
          icon,
          label: t(`scores.tabs.${name}`),
          current: name === open.name,
        }))}
      />
      <Suspense fallback={<Loading />}>
        <open.Panel />
      </Suspense>
    </>
  );
}

function MyGames(): ReactElement {
  const query = useTotals();
  // Someone who has played only on wooden boards has places, and no games.
  if (useEvents().data?.length && query.data?.length === 0) return <Events />;
  return (
    <>
      <Events />
      <QueryList query={query} emptyTitle={t("scores.emptyTitle")} emptyText={t("scores.emptyText")}>
        {(totals) => (
          <>
            <Totals totals={totals} />
            <History played={totals.reduce((sum, { played }) => sum + played, 0)} />
          </>
        )}
      </QueryList>
    </>
  );
}

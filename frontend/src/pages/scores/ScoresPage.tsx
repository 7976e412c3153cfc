import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api, ask } from "../../api/client";
import { PageTitle } from "../../app/PageTitle";
import { ButtonLink } from "../../ui/Button";
import { Empty, Failure, Loading } from "../../ui/States";
import { History } from "./History";
import { words } from "./strings";
import { Totals } from "./Totals";
import { useHistory } from "./useHistory";

export default function ScoresPage(): ReactElement {
  return (
    <>
      <PageTitle>{words.title}</PageTitle>
      <Scores />
    </>
  );
}

function Scores(): ReactElement {
  const paging = useHistory();
  const totals = useQuery({ queryKey: ["totals"], queryFn: () => ask(api.GET("/api/v1/scores/totals")), gcTime: 0 });
  const scores = paging.query.data?.items;

  if (!totals.data || !scores) {
    const error = totals.error ?? paging.query.error;
    if (!error) return <Loading />;
    return <Failure error={error} onRetry={() => Promise.all([totals.refetch(), paging.query.refetch()])} />;
  }
  if (scores.length === 0 && paging.page === 1) {
    return (
      <Empty title={words.emptyTitle} text={words.emptyText}>
        <ButtonLink variant="primary" icon="play" to="/play">
          {words.pickGame}
        </ButtonLink>
      </Empty>
    );
  }
  return (
    <>
      <Totals totals={totals.data.items} />
      <History scores={scores} paging={paging} />
    </>
  );
}

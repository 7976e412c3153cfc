import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useMe } from "../../api/site";
import { PageTitle } from "../../app/PageTitle";
import { Empty, Pending } from "../../ui/States";
import { Figures, Matches, Wins } from "./Activity";
import { People } from "./People";
import { activityQuery } from "./requests";
import { words } from "./strings";
import "./AdminPage.css";

export default function AdminPage(): ReactElement {
  return (
    <>
      <PageTitle>{words.title}</PageTitle>
      {useMe()?.admin ? <Desk /> : <Empty {...words.closed} mood="puzzled" />}
    </>
  );
}

function Desk(): ReactElement {
  const { data, error, refetch } = useQuery(activityQuery);
  if (!data) return <Pending error={error} onRetry={refetch} />;
  return (
    <div className="admin">
      <Figures activity={data} failure={error?.message} />
      <People />
      <div className="admin-side">
        <Matches matches={data.matches} />
        <Wins wins={data.wins} />
      </div>
    </div>
  );
}

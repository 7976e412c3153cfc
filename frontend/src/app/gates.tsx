import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Navigate, Outlet, useLocation } from "react-router";
import { siteQuery, useMe } from "../api/site";
import { Failure, Loading } from "../ui/States";
import { loginPath } from "./destination";

/** Shows its routes to someone who is logged in, and sends anyone else to log in and come back. */
export function RequireLogin(): ReactElement {
  const me = useMe();
  const { pathname, search, hash } = useLocation();
  if (me === undefined) return <AwaitSite />;
  return me ? <Outlet key={me.id} /> : <Navigate replace to={loginPath(pathname + search + hash)} />;
}

/** The site's own address leads to Play, or to the free board when it names a size. */
export function Home(): ReactElement {
  const { search } = useLocation();
  return <Navigate replace to={new URLSearchParams(search).has("size") ? `/play/board${search}` : "/play"} />;
}

function AwaitSite(): ReactElement {
  const { error, refetch } = useQuery(siteQuery);
  return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
}

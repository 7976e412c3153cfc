import { type QueryFilters, QueryObserver } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { channel } from "../lib/channel";
import { cache, reread, siteKey } from "./cache";
import { atKiosk } from "./client";
import { rereadLobby } from "./lobby";
import { matchQuery, rereadMatch, storeMatch } from "./matches";
import { hearPresence, hearReaction } from "./presence";
import { siteQuery } from "./site";
import { Socket, type SocketStatus } from "./socket";
import type { Schemas, Site, Win } from "./types";

const socketUrl = new URL(atKiosk ? "api/v1/ws?kiosk=1" : "api/v1/ws", document.baseURI);

/** The page's one websocket. What it hears goes into the query cache. */
export const socket = new Socket(socketUrl.href.replace(/^http/, "ws"), receive);

const pushes = channel<Schemas["Push"]>();

/** Calls its listener with every message from the server, until the returned function is called. */
export const onPush = pushes.subscribe;

/** The last notice that a heartbeat made us read. It may never show: its winner may have deleted the account. */
let noticeSought = 0;

/** Opens the socket and keeps it in step with the network, the tab and the login, for the life of the page. */
export function goLive(): void {
  socket.open();
  addEventListener("online", () => socket.wake());
  addEventListener("offline", () => socket.drop());
  document.addEventListener("visibilitychange", () => document.hidden || socket.wake());
  catchUpAfterOutages();
  followLogin();
  reloadAfterRestore();
}

export function useConnection(): SocketStatus {
  return useSyncExternalStore(socket.subscribe, () => socket.status);
}

// A type of message that is not listed belongs to a subscriber of `onPush`, or comes from a newer server.
function receive(push: Schemas["Push"]): void {
  switch (push.type) {
    case "win":
      showWin(push);
      break;
    case "champions":
      cache.setQueryData<Site>(siteKey, (site) => site && { ...site, champions: push });
      break;
    case "match":
      storeMatch(push.match);
      break;
    case "lobby":
      rereadLobby();
      break;
    case "account":
      void cache.invalidateQueries({ queryKey: siteKey });
      void reread("lobby");
      void reread("groups");
      break;
    case "group":
      void reread("groups");
      break;
    case "admin":
      void reread("admin");
      break;
    case "settings":
      void reread(...siteKey);
      break;
    case "presence":
      hearPresence(push);
      break;
    case "reaction":
      hearReaction(push);
      break;
    case "heartbeat":
      readWhatIsBehind(push);
      break;
    case "error":
      if (push.id) void rereadMatch(push.id);
      break;
  }
  pushes.send(push);
}

function showWin(notice: Win): void {
  cache.setQueryData<Site>(siteKey, (site) =>
    site && notice.number > (site.notice?.number ?? 0) ? { ...site, notice } : undefined,
  );
}

function readWhatIsBehind({ notice, settings, versions }: Schemas["Heartbeat"]): void {
  if (settings !== cache.getQueryData<Site>(siteKey)?.settings) {
    void cache.refetchQueries({ queryKey: siteKey }, { cancelRefetch: false });
  }
  void catchUpWithNotice(notice);
  for (const [id, version] of Object.entries(versions)) {
    if (version > (cache.getQueryData(matchQuery(id).queryKey)?.version ?? -1)) void rereadMatch(id);
  }
}

async function catchUpWithNotice(latest: number): Promise<void> {
  const site = cache.getQueryData<Site>(siteKey);
  if (site && (latest <= (site.notice?.number ?? 0) || latest === noticeSought)) return;
  if (cache.isFetching({ queryKey: siteKey })) return;
  await cache.refetchQueries({ queryKey: siteKey });
  if (cache.getQueryState(siteKey)?.status === "success") noticeSought = latest;
}

/** The server also closes a socket whose login has ended, so this is how a page learns of that. */
function catchUpAfterOutages(): void {
  let wasDown = false;
  socket.subscribe(() => {
    if (wasDown && socket.status === "up") void cache.invalidateQueries();
    wasDown = socket.status === "down";
  });
}

/** Once a backup is restored, every version, notice and total that the page holds is from a future that never was. */
function reloadAfterRestore(): void {
  let first: Site | undefined;
  new QueryObserver(cache, siteQuery).subscribe(({ data }) => {
    first ??= data;
    if (data && data.restoredAt !== first?.restoredAt) location.reload();
  });
}

/**
 * A socket keeps the login that it was opened with, and one person's data must not be shown to the next.
 * After a rename or a change of settings, such as kid mode, anything that was read may show the old name.
 */
function followLogin(): void {
  let known: Site | undefined;
  new QueryObserver(cache, siteQuery).subscribe(({ data }) => {
    const before = known;
    known = data;
    if (!data || !before) return;
    const others: QueryFilters = { predicate: (query) => query.queryKey[0] !== siteKey[0] };
    if (data.me?.id !== before.me?.id) {
      cache.removeQueries(others);
      socket.open();
    } else if (data.me?.username !== before.me?.username || data.settings !== before.settings) {
      void cache.invalidateQueries(others);
    }
  });
}

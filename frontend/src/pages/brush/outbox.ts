import { useSyncExternalStore } from "react";
import { backoff } from "../../lib/backoff";
import { channel } from "../../lib/channel";
import { deviceZone } from "../../lib/timeZone";
import { cache, reread, siteKey } from "../../session/cache";
import { api, ask } from "../../session/client";
import { socket } from "../../session/live";
import { asProblem } from "../../session/problem";
import type { Site } from "../../session/types";
import type { Run } from "./run";
import { keysUnder, read, remove, unsentPrefix, write } from "./storage";

/** One person's brushing, for which the server has yet to answer. */
interface Unsent {
  accountId: number;
  finishedAt: number;
  timeZone: string;
}

export type Delivery = "sending" | "kept" | "refused" | "saved";

/** The server takes none that is older. */
const lifetimeMs = 30 * 86_400_000;

const changes = channel();
/** Who was logged in when a brushing was refused, by its key. It waits for somebody else, such as the child. */
const refusedTo = new Map<string, number>();
let sending = false;
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

const keyOf = (accountId: number, finishedAt: number): string => `${unsentPrefix}${accountId}.${finishedAt}`;
const myId = (): number | undefined => cache.getQueryData<Site>(siteKey)?.me?.id;

/** Stores a run as it starts, to be sent when it ends. It then counts even if the page is gone by that time. */
export function schedule({ brushers, endsAt }: Run): void {
  for (const accountId of brushers) {
    write(keyOf(accountId, endsAt), { accountId, finishedAt: endsAt, timeZone: deviceZone() } satisfies Unsent);
  }
  sendSoon();
}

/** Takes back a run that is paused or given up before its end. */
export function withdraw({ brushers, endsAt }: Run): void {
  for (const accountId of brushers) remove(keyOf(accountId, endsAt));
}

/** How far a run that has ended is on its way to the charts. */
export function useDelivery({ brushers, endsAt }: Run): Delivery {
  return useSyncExternalStore(onChange, () => {
    const waiting = brushers.map((id) => keyOf(id, endsAt)).filter((key) => read(key));
    if (waiting.length === 0) return "saved";
    if (waiting.every((key) => refusedTo.has(key))) return "refused";
    return failures > 0 ? "kept" : "sending";
  });
}

/** Another tab may be the one that sends it. */
function onChange(listener: () => void): () => void {
  const unsubscribe = changes.subscribe(listener);
  addEventListener("storage", listener);
  return () => {
    unsubscribe();
    removeEventListener("storage", listener);
  };
}

/** Sets the time of the next try: when the first brushing is due, or a little after a failure. */
export function sendSoon(): void {
  if (sending) return;
  clearTimeout(timer);
  const [first] = findSendable();
  if (!first) return;
  const wait = Math.max(first.finishedAt - Date.now(), failures > 0 ? backoff(failures) : 0);
  // A device whose clock was set back may hold one that is due later than a timer can wait.
  timer = setTimeout(sendDue, Math.min(wait, 60_000));
}

async function sendDue(): Promise<void> {
  sending = true;
  const due = findSendable().filter(({ finishedAt }) => finishedAt <= Date.now());
  try {
    for (const brushing of due) await send(brushing);
    failures = 0;
    if (due.length > 0) await reread("groups", "brushing");
  } catch {
    failures++;
  }
  sending = false;
  changes.send();
  sendSoon();
}

/** The server counts a brushing once, so a lost answer or a second tab does no harm. */
async function send({ accountId, finishedAt, timeZone }: Unsent): Promise<void> {
  const key = keyOf(accountId, finishedAt);
  const sender = myId();
  const params = { path: { id: accountId }, query: { timeZone } };
  try {
    await ask(api.POST("/api/v1/brushing/charts/{id}/brushings", { params, body: { finishedAt, sentAt: Date.now() } }));
    remove(key);
  } catch (error) {
    const { code } = asProblem(error);
    if (!sender || (code !== "not_found" && code !== "invalid")) throw error;
    refusedTo.set(key, sender);
  }
}

/** What the person who is logged in may try to send, oldest first. It drops what is too old or cannot be read. */
function findSendable(): Unsent[] {
  const me = myId();
  const found = keysUnder(unsentPrefix).flatMap((key) => {
    const stored = read(key) as Unsent | null;
    if (stored && key === keyOf(stored.accountId, stored.finishedAt) && Date.now() - stored.finishedAt < lifetimeMs) {
      return me && refusedTo.get(key) !== me ? [stored] : [];
    }
    remove(key);
    return [];
  });
  return found.sort((a, b) => a.finishedAt - b.finishedAt);
}

// The socket comes up when the network returns and after each login. A timer stands still while a device sleeps.
socket.subscribe(sendSoon);
document.addEventListener("visibilitychange", sendSoon);
cache.getQueryCache().subscribe(({ type, query }) => {
  if (type === "updated" && query.queryKey[0] === siteKey[0]) sendSoon();
});

import { backoff } from "../../api/backoff";
import { cache, siteKey } from "../../api/cache";
import { api, ask } from "../../api/client";
import { socket } from "../../api/live";
import { asProblem, type Problem } from "../../api/problem";
import type { Site } from "../../api/types";
import type { Hit } from "./run";

/** A finished run that the server has yet to answer for. */
interface KeptRun {
  matchId: string;
  accountId: number;
  hits: Hit[];
  keptAt: number;
}

export type Fate = "counted" | "kept" | "refused";

/** Each run has a key of its own, so that two tabs never write over each other's. */
const prefix = "parlor.plaque.run.";
const lifetimeMs = 24 * 3_600_000;
const verdicts: readonly Problem["code"][] = ["illegal", "stale", "not_found", "not_your_seat", "invalid"];

/** The runs for which storage had no room. They last until the page is left. */
const unstored = new Map<string, KeptRun>();
let sending: Promise<void> | undefined;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Where the query cache holds a run's `Fate`. */
export const fateKey = (matchId?: string): readonly unknown[] => ["plaque-fate", matchId];

/** Stores a run before sending it, so that it outlives a dead network and a closed tab. */
export function handIn(run: KeptRun): void {
  try {
    localStorage.setItem(prefix + run.matchId, JSON.stringify(run));
  } catch {
    unstored.set(run.matchId, run);
  }
  void sendKept();
}

/** The socket comes up when a page loads, when the network returns and after each login. */
export function handInWhenConnected(): void {
  socket.subscribe(() => socket.status === "up" && void sendKept());
  cache.getQueryCache().subscribe((event) => {
    if (event.type === "updated" && event.query.queryKey[0] === siteKey[0] && failures === 0) void sendKept();
  });
}

/** Whether whoever is logged in has a run that the server has yet to answer for. */
export function hasKeptRun(): boolean {
  return nextRun(new Set()) !== undefined;
}

/** Resolves once each of their runs has been tried. */
export function sendKept(): Promise<void> {
  if (!hasKeptRun()) {
    failures = 0;
    return Promise.resolve();
  }
  sending ??= sendEach().finally(() => {
    sending = undefined;
  });
  return sending;
}

async function sendEach(): Promise<void> {
  clearTimeout(retry);
  const tried = new Set<string>();
  for (let run = nextRun(tried); run; run = nextRun(tried)) {
    tried.add(run.matchId);
    const fate = await send(run);
    if (fate !== "kept") forget(run.matchId);
    if (fate === "counted") void cache.invalidateQueries({ queryKey: ["totals"] });
    cache.setQueryData(fateKey(run.matchId), fate);
  }
  if (hasKeptRun()) retry = setTimeout(sendKept, backoff(failures++));
  else failures = 0;
}

/** Another account's runs wait for that account to log in again. */
function nextRun(tried: Set<string>): KeptRun | undefined {
  const me = cache.getQueryData<Site>(siteKey)?.me;
  return [...unstored.values(), ...readStored()].find((run) => run.accountId === me?.id && !tried.has(run.matchId));
}

/** The server counts the very same action only once, so a lost answer or a second tab does no harm. */
async function send({ matchId, hits }: KeptRun): Promise<Fate> {
  try {
    const body = { version: 0, type: "log", data: { hits } } as const;
    await ask(api.POST("/api/v1/matches/{id}/actions", { params: { path: { id: matchId } }, body }));
    return "counted";
  } catch (error) {
    return verdicts.includes(asProblem(error).code) ? "refused" : "kept";
  }
}

/** Drops what is too old to count, or cannot be read. */
function readStored(): KeptRun[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.flatMap((key) => {
      const run = parse(localStorage.getItem(key));
      if (run && Date.now() - run.keptAt < lifetimeMs) return [run];
      localStorage.removeItem(key);
      return [];
    });
  } catch {
    return [];
  }
}

function parse(text: string | null): KeptRun | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

function forget(matchId: string): void {
  if (!unstored.delete(matchId)) localStorage.removeItem(prefix + matchId);
}

import { backoff } from "../../lib/backoff";
import { cache, reread, siteKey } from "../../session/cache";
import { api, ask } from "../../session/client";
import { socket } from "../../session/live";
import { createMatch } from "../../session/matches";
import { asProblem, type Problem } from "../../session/problem";
import type { MatchOf, Site } from "../../session/types";
import { type Hit, onSeed, type Pace } from "./run";
import type { Attempt, Ticket } from "./session";

/** A finished run that the server has yet to answer for. */
interface UnsentRun {
  id: string;
  pace: Pace;
  accountId: number;
  hits: readonly Hit[];
  keptAt: number;
  /** Absent while the run has no match. */
  matchId?: string;
  /** The server refuses a run that is longer than its match is old, so one whose match came late waits until then. */
  dueAt?: number;
}

export type RunStatus = "counted" | "waiting" | "kept" | "refused";

/** Each run has a key of its own, so that two tabs never write over each other's. */
const prefix = "parlor.plaque.run.";
const lifetimeMs = 24 * 3_600_000;
/** Allows for a clock that runs slightly faster than the server's. */
const driftMs = 250;
const verdicts: readonly Problem["code"][] = [
  "illegal",
  "stale",
  "not_found",
  "not_your_seat",
  "invalid",
  "switched_off",
];

/** The runs for which storage had no room. They last until the page is left. */
const unstored = new Map<string, UnsentRun>();
let sending: Promise<void> | undefined;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Where the query cache holds a run's `RunStatus`. */
export const runStatusKey = (id?: string): readonly unknown[] => ["plaque-status", id];

export async function openMatch({ id, pace }: Attempt): Promise<Ticket> {
  const match = await createMatch({ game: "plaque", options: { pace }, seats: [{ kind: "me" }] }, id);
  return { matchId: match.id, seed: (match as MatchOf<"plaque">).state.seed, openedAt: Date.now() };
}

/** Stores a run before sending it, so that it outlives a dead network and a closed tab. */
export function handIn(accountId: number, { id, pace, ticket }: Attempt, hits: readonly Hit[]): void {
  const run = { id, pace, accountId, hits, keptAt: Date.now() };
  keep(ticket ? withTicket(run, ticket) : run);
  void sendUnsent();
}

function withTicket(run: UnsentRun, { matchId, seed, openedAt }: Ticket): UnsentRun {
  const dueAt = openedAt + (run.hits.at(-1)?.at ?? 0) + driftMs;
  return { ...run, matchId, dueAt, hits: onSeed(seed, run.pace, run.hits) };
}

function keep(run: UnsentRun): UnsentRun {
  try {
    localStorage.setItem(prefix + run.id, JSON.stringify(run));
    unstored.delete(run.id);
  } catch {
    unstored.set(run.id, run);
  }
  return run;
}

/** The socket comes up when a page loads, when the network returns and after each login. */
export function handInWhenConnected(): void {
  socket.subscribe(() => socket.status === "up" && void sendUnsent());
  cache.getQueryCache().subscribe((event) => {
    if (event.type === "updated" && event.query.queryKey[0] === siteKey[0] && failures === 0) void sendUnsent();
  });
}

/** Whether whoever is logged in has a run that the server has yet to answer for. */
export function hasUnsentRun(): boolean {
  return nextRun(new Set()) !== undefined;
}

/** Resolves once each of their runs has been tried. */
export function sendUnsent(): Promise<void> {
  if (!hasUnsentRun()) {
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
    tried.add(run.id);
    const status = await send(run);
    if (status === "counted" || status === "refused") forget(run.id);
    if (status === "counted") void reread("totals");
    cache.setQueryData(runStatusKey(run.id), status);
  }
  if (hasUnsentRun()) retry = setTimeout(sendUnsent, backoff(failures++));
  else failures = 0;
}

/** Another account's runs wait for that account to log in again. */
function nextRun(tried: Set<string>): UnsentRun | undefined {
  const me = cache.getQueryData<Site>(siteKey)?.me;
  return [...unstored.values(), ...readStored()].find((run) => run.accountId === me?.id && !tried.has(run.id));
}

/** The server counts the very same action only once, so a lost answer or a second tab does no harm. */
async function send(run: UnsentRun): Promise<RunStatus> {
  const { matchId, hits, dueAt = 0 } = run;
  try {
    if (!matchId) return await send(keep(withTicket(run, await openMatch(run))));
    if (Date.now() < dueAt) return "waiting";
    const body = { version: 0, type: "log" as const, data: { hits: [...hits] } };
    await ask(api.POST("/api/v1/matches/{id}/actions", { params: { path: { id: matchId } }, body }));
    return "counted";
  } catch (error) {
    return verdicts.includes(asProblem(error).code) ? "refused" : "kept";
  }
}

/** Drops what is too old to count, or cannot be read. */
function readStored(): UnsentRun[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.flatMap((key) => {
      const run = parse(localStorage.getItem(key));
      if (run && Date.now() - run.keptAt < lifetimeMs) return [{ ...run, id: key.slice(prefix.length) }];
      localStorage.removeItem(key);
      return [];
    });
  } catch {
    return [];
  }
}

function parse(text: string | null): UnsentRun | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

function forget(id: string): void {
  if (!unstored.delete(id)) localStorage.removeItem(prefix + id);
}

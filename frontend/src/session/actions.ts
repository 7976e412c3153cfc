import { backoff } from "../lib/backoff";
import { cache } from "./cache";
import { api, ask } from "./client";
import { socket } from "./live";
import { matchQuery, rereadMatch, storeMatch } from "./matches";
import { asProblem, Problem, readProblem } from "./problem";
import { siteQuery } from "./site";
import type { Action, Match } from "./types";

/** With the backoff, about half a minute: long enough for the server to restart. */
const actionRetries = 10;

/** A timed turn may run out while a match is being called off, but not time after time. */
const abortRetries = 2;

/**
 * Sends an action over the socket, and the very same one as a request for as long as no answer comes: it counts only
 * once. A refusal rejects with a `Problem`, after the match has been read again.
 */
export async function sendAction(id: string, action: Action): Promise<Match> {
  const sender = myId();
  for (let failures = 0; ; failures++) {
    try {
      const answer = failures === 0 ? await sendBySocket(id, action) : undefined;
      // A request has the cookie of whoever is logged in by now, who may sit in the other seat.
      if (!answer && sender && myId() !== sender) throw new Problem("not_your_seat");
      return storeMatch(answer ?? (await post(id, action)));
    } catch (error) {
      if (!asProblem(error).temporary) await rereadMatch(id);
      if (!asProblem(error).temporary || failures === actionRetries) throw error;
      await rest(backoff(failures));
    }
  }
}

const myId = (): number | undefined => cache.getQueryData(siteQuery.queryKey)?.me?.id;

/** Gives nothing if the action has to be posted instead. */
async function sendBySocket(id: string, action: Action): Promise<Match | undefined> {
  const answer = await socket.act(id, action);
  if (!answer) return undefined;
  if (answer.type === "match") return answer.match;
  if (answer.problem.code !== "login_required") throw readProblem(answer.problem.status, answer.problem);
  // The socket has the cookie that it was opened with, and a guest who has registered since has a new one.
  socket.open();
  return undefined;
}

function post(id: string, body: Action): Promise<Match> {
  return ask(api.POST("/api/v1/matches/{id}/actions", { params: { path: { id } }, body }));
}

/** Waits between two tries, but only until the server is known to be back: a clock may be running. */
function rest(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, ms);
    const unsubscribe = socket.subscribe(() => socket.status === "up" && wake());
    function wake(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}

/** Calls a match off at whatever version it has reached. One that has ended meanwhile is left as it is. */
export async function abortMatch(id: string): Promise<void> {
  for (let failures = 0; ; failures++) {
    const { status, version } = await cache.ensureQueryData(matchQuery(id));
    if (status === "finished") return;
    try {
      await sendAction(id, { type: "abort", version });
    } catch (error) {
      if (asProblem(error).code !== "stale" || failures === abortRetries) throw error;
    }
  }
}

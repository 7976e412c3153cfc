import { queryOptions, skipToken } from "@tanstack/react-query";
import { cache } from "./cache";
import { api, ask } from "./client";
import type { Schemas } from "./types";

type ReactionListener = (push: Schemas["ReactionPush"]) => void;

const listeners = new Set<ReactionListener>();

/** The seated accounts that have a watched match open. Only the socket fills it. */
export function presenceQuery(id: string) {
  return queryOptions<number[]>({ queryKey: ["presence", id], queryFn: skipToken });
}

export function hearPresence({ id, players }: Schemas["PresencePush"]): void {
  cache.setQueryData(presenceQuery(id).queryKey, players);
}

export function hearReaction(push: Schemas["ReactionPush"]): void {
  for (const listener of listeners) listener(push);
}

/** Calls `listener` with the reactions in every watched match, until the returned function is called. */
export function onReaction(listener: ReactionListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export async function sendReaction(id: string, reaction: Schemas["Reaction"]): Promise<void> {
  await ask(api.POST("/api/v1/matches/{id}/reactions", { params: { path: { id } }, body: { reaction } }));
}

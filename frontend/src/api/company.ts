import { queryOptions, skipToken } from "@tanstack/react-query";
import { cache } from "./cache";
import { channel } from "./channel";
import { api, ask } from "./client";
import type { Schemas } from "./types";

const reactions = channel<Schemas["ReactionPush"]>();

/** The seated accounts that have a watched match open. Only the socket fills it. */
export function presenceQuery(id: string) {
  return queryOptions<number[]>({ queryKey: ["presence", id], queryFn: skipToken });
}

export function hearPresence({ id, players }: Schemas["PresencePush"]): void {
  cache.setQueryData(presenceQuery(id).queryKey, players);
}

export const hearReaction = reactions.send;

/** Calls its listener with the reactions in every watched match, until the returned function is called. */
export const onReaction = reactions.subscribe;

export async function sendReaction(id: string, reaction: Schemas["Reaction"]): Promise<void> {
  await ask(api.POST("/api/v1/matches/{id}/reactions", { params: { path: { id } }, body: { reaction } }));
}

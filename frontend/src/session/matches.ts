import { keepPreviousData, queryOptions, replaceEqualDeep } from "@tanstack/react-query";
import { cache } from "./cache";
import { api, ask } from "./client";
import { withKey } from "./idempotency";
import type { Match, NewMatch } from "./types";

const arrivals = new WeakMap<Match, number>();

// Answers and pushes race each other. Every write to the cache passes through here, so a match never goes backwards.
cache.setQueryDefaults(["match"], {
  structuralSharing: (known, heard) => {
    if (known && (known as Match).version > (heard as Match).version) return known;
    const kept = replaceEqualDeep(known, heard as Match);
    arrivals.set(kept, performance.now());
    return kept;
  },
});

/** When this copy of a match reached the page, by `performance.now()`. The times in it count from then. */
export function arrivalOf(match: Match): number {
  return arrivals.get(match) ?? performance.now();
}

export function matchQuery(id: string) {
  return queryOptions({
    queryKey: ["match", id],
    queryFn: (): Promise<Match> => ask(api.GET("/api/v1/matches/{id}", { params: { path: { id } } })),
    staleTime: 1_000,
  });
}

/** The ratings of a rated match's players. They are read again when a seat changes hands, and at the end. */
export function ratingsQuery({ id, rated, status, seats }: Match) {
  return queryOptions({
    queryKey: ["match-ratings", id, status, seats.map(({ playerId }) => playerId)],
    queryFn: async () => (await ask(api.GET("/api/v1/matches/{id}/ratings", { params: { path: { id } } }))).items,
    enabled: rated,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}

/** Puts a match in the cache, unless a newer version is there, and gives whichever is newer. */
export function storeMatch(match: Match): Match {
  return cache.setQueryData(matchQuery(match.id).queryKey, match) ?? match;
}

export function rereadMatch(id: string): Promise<void> {
  return cache.invalidateQueries({ queryKey: matchQuery(id).queryKey }, { cancelRefetch: false });
}

/** Makes one match, however often it is asked for before the answer comes. Pass a `key` to keep that across reloads. */
export function createMatch(body: NewMatch, key?: string): Promise<Match> {
  const send = async (key: string): Promise<Match> =>
    storeMatch(await ask(api.POST("/api/v1/matches", { body, headers: { "Idempotency-Key": key } })));
  return key ? send(key) : withKey(body, send);
}

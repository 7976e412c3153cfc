import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, ask } from "../../session/client";
import type { GameName, Schemas } from "../../session/types";

/** Nothing is kept once it is off the screen, since the next game changes it. */
function useItems<Item>(queryKey: string[], read: () => Promise<{ items: Item[] }>): UseQueryResult<Item[]> {
  return useQuery({ queryKey, queryFn: read, select: (answer) => answer.items, gcTime: 0 });
}

export function useEvents(): UseQueryResult<Schemas["TournamentPlacing"][]> {
  return useItems(["scores", "tournaments"], () => ask(api.GET("/api/v1/scores/tournaments")));
}

export function useTotals(): UseQueryResult<Schemas["Total"][]> {
  return useItems(["totals"], () => ask(api.GET("/api/v1/scores/totals")));
}

export function useRatings(): UseQueryResult<Schemas["Rating"][]> {
  return useItems(["ratings"], () => ask(api.GET("/api/v1/scores/ratings")));
}

export function useRivals(): UseQueryResult<Schemas["Rival"][]> {
  return useItems(["rivals"], () => ask(api.GET("/api/v1/scores/rivals")));
}

export function useLeaderboard(game: GameName, category: string): UseQueryResult<Schemas["Leaderboard"]> {
  const params = { query: { game, category } };
  return useQuery({
    queryKey: ["leaders", game, category],
    queryFn: () => ask(api.GET("/api/v1/leaderboard", { params })),
    gcTime: 0,
  });
}

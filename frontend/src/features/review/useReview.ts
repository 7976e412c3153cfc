import { useMutation, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { cache } from "../../session/cache";
import { api, ask } from "../../session/client";
import type { Schemas } from "../../session/types";
import { type Mistake, mistakesOf, type Steps } from "./findings";
import type { ReviewedGame } from "./reviewedGame";

/** Milliseconds between looks at a review's progress. */
const pollMs = 600;

export interface Review {
  game: ReviewedGame;
  status: Schemas["Review"]["status"];
  /** The evaluation of each position that has been analysed so far. */
  steps: Steps;
  mistakes: ReadonlyMap<number, Mistake>;
  /** The move that led to the position shown, if that move was a mistake. */
  mistake: Mistake | undefined;
  start: () => void;
  starting: boolean;
  /** Whether the review was started from this page. */
  asked: boolean;
  refusal: string | undefined;
}

/** A game's review: shown if it is stored or under way, and otherwise there to start. Only a game for two has one. */
export function useReview(game: ReviewedGame): Review | undefined {
  const { collection, id, players, step, last, inVariation } = game;
  const possible = players.length === 2 && last > 0;
  const path = `/api/v1/${collection}/{id}/review` as const;
  const request = { params: { path: { id } } };
  const queryKey = ["review", collection, id];

  const { data } = useQuery({
    queryKey,
    async queryFn() {
      const review = await ask(api.GET(path, request));
      // An earlier release's review is shown only if it cannot be made again just now.
      return review.outdated ? ask(api.POST(path, request)).catch(() => review) : review;
    },
    enabled: possible,
    staleTime: ({ state }) => (state.data?.status === "done" ? Number.POSITIVE_INFINITY : 0),
    refetchInterval: ({ state }) => (state.data?.status === "working" ? pollMs : false),
    gcTime: 0,
  });
  const { mutate, isIdle, isPending, error } = useMutation({
    mutationFn: () => ask(api.POST(path, request)),
    async onSuccess(review) {
      // An answer still on its way may be from before the start.
      await cache.cancelQueries({ queryKey });
      cache.setQueryData(queryKey, review);
    },
  });
  const steps = useMemo(() => data?.steps.slice(0, last + 1) ?? [], [data, last]);
  const mistakes = useMemo(() => mistakesOf(steps), [steps]);

  if (!possible) return undefined;
  return {
    game,
    status: data?.status ?? "none",
    steps,
    mistakes,
    mistake: inVariation ? undefined : mistakes.get(step),
    start: () => mutate(),
    starting: isPending,
    asked: !isIdle,
    refusal: error?.message,
  };
}

import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { cache } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import { useMe } from "../../../session/site";
import type { Schemas } from "../../../session/types";
import { recentIn } from "./memory";

export type Puzzle = Schemas["Puzzle"];
export type PuzzleSet = Schemas["PuzzleSet"];
export type Answer = Schemas["PuzzleAnswer"];
export type Hint = Schemas["PuzzleHint"];

/** A puzzle must not change under the hand. Once no page shows it, it is kept only for the step to the next page. */
const whileShown = { staleTime: Number.POSITIVE_INFINITY, gcTime: 1000 };

export function useOverview(): UseQueryResult<{ sets: PuzzleSet[]; mistakesDue: boolean }> {
  return useQuery({ queryKey: ["puzzles", useMe()?.id], queryFn: () => ask(api.GET("/api/v1/puzzles")) });
}

export function usePuzzle(id: string | undefined): UseQueryResult<Puzzle> {
  return useQuery({
    queryKey: ["puzzle", id, useMe()?.id],
    queryFn: id === undefined ? skipToken : () => ask(api.GET("/api/v1/puzzles/{id}", at(id))),
    ...whileShown,
  });
}

/** A puzzle that was read ahead has the solver's rating from before this one. */
export function noteRating({ set }: Puzzle, rating: number): void {
  cache.setQueriesData<Puzzle>({ queryKey: ["puzzle"] }, (other) =>
    other?.rating && other.set?.id === set?.id ? { ...other, rating: { rating } } : undefined,
  );
}

/** A way to pick a puzzle: from a set, from my mistakes, or after a game of my library. */
export type Way = { kind: "next" | "daily"; set: string } | { kind: "mistake" } | { kind: "problem"; after: string };

/** Has the server pick a puzzle. The answer has no id if there is none to pick. */
export function usePick(way: Way | undefined): UseQueryResult<{ id?: string }> {
  return useQuery({
    queryKey: ["pickedPuzzle", way, useMe()?.id],
    queryFn: way ? () => pick(way) : skipToken,
    ...whileShown,
    gcTime: 0,
  });
}

function pick(way: Way): Promise<{ id?: string }> {
  switch (way.kind) {
    case "next":
      return ask(
        api.GET("/api/v1/puzzle-sets/{id}/next", { params: { path: { id: way.set }, query: recentIn(way.set) } }),
      );
    case "daily":
      return ask(api.GET("/api/v1/puzzle-sets/{id}/daily", at(way.set)));
    case "mistake":
      return ask(api.GET("/api/v1/me/mistakes/next"));
    case "problem":
      return ask(api.GET("/api/v1/library/games/{id}/next-problem", at(way.after)));
  }
}

export function tryMoves(id: string, moves: string[]): Promise<Answer> {
  return ask(api.POST("/api/v1/puzzles/{id}/tries", { ...at(id), body: { moves } }));
}

export function askHint(id: string, moves: string[]): Promise<Hint> {
  return ask(api.POST("/api/v1/puzzles/{id}/hint", { ...at(id), body: { moves } }));
}

export function askSolution(id: string, moves: string[]): Promise<Answer> {
  return ask(api.POST("/api/v1/puzzles/{id}/solution", { ...at(id), body: { moves } }));
}

/** The game of my library that a puzzle's id names, if it names one. */
export const libraryGameOf = (id: string): string | undefined => /^library-(.+)/.exec(id)?.[1];

function at(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

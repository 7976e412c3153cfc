import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useNavigate } from "../../lib/router";
import { api, ask } from "../../session/client";
import type { Problem } from "../../session/problem";
import type { Schemas } from "../../session/types";
import { analysisOf, type Draft, keepDraft, newDraft, pathOf } from "./drafts";

/** Makes the draft that the analysis board opens with, or throws a `Problem`. */
export type Source = () => Promise<Draft>;

/** `mutate(source)` goes to the analysis board. */
export function useAnalyse(): UseMutationResult<Draft, Problem, Source> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (source) => source(),
    onSuccess(draft) {
      keepDraft(pathOf(draft.id), draft);
      navigate(pathOf(draft.id));
    },
    gcTime: 0,
  });
}

/** A line of play, shown after `at` of its moves. The server checks it first, so a bad FEN is refused where it was typed. */
export function fromLine(body: Schemas["PositionLine"], at = 0, home = 0): Source {
  return async () => newDraft(analysisOf(await ask(api.POST("/api/v1/positions", { body }))), at, home);
}

/** What is wrong with a request, by its first field if it names one. */
export function wordsOf(problem: Problem | null | undefined): string | undefined {
  return Object.values(problem?.fields ?? {})[0] ?? problem?.message;
}

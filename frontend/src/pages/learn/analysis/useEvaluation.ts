import { useQuery } from "@tanstack/react-query";
import { cache } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import type { Problem } from "../../../session/problem";
import { useMe } from "../../../session/site";
import type { Position, Schemas } from "../../../session/types";

export type Evaluation = Schemas["Evaluation"];

interface Progress {
  effort: number;
  best: Evaluation;
}

export interface Thinking {
  evaluation: Evaluation | undefined;
  deepening: boolean;
  problem: Problem | null;
}

const topEffort = 5;
/** In milliseconds. Positions that are only stepped through are not asked about. */
const settleTime = 120;
const afterTrouble = 3_000;
const afterRefusal = 15_000;

const provedLines = ({ lines }: Evaluation): number => lines.filter(({ proved }) => proved).length;

const isFinal = ({ effort, best }: Progress): boolean => effort >= topEffort || provedLines(best) === best.lines.length;

/** Asks the computer about a position with ever more effort, for as long as it is shown and there is more to learn. */
export function useEvaluation({ game, options, moves, legal }: Position, wanted: boolean): Thinking {
  const queryKey = ["evaluation", useMe()?.id, game, options, moves];
  const enabled = wanted && legal.length > 0;
  const { data, error } = useQuery({
    queryKey,
    async queryFn({ signal }): Promise<Progress> {
      const before = cache.getQueryData<Progress>(queryKey);
      if (!before) await new Promise((resolve) => setTimeout(resolve, settleTime));
      signal.throwIfAborted();
      const effort = Math.min((before?.effort ?? 0) + 1, topEffort);
      const found = await ask(api.POST("/api/v1/positions/evaluation", { body: { game, options, moves, effort } }));
      // A busy computer cuts its thinking short, and may then know less than it did.
      const worse = before && (provedLines(found) - provedLines(before.best) || found.depth - before.best.depth) < 0;
      return { effort, best: worse ? before.best : found };
    },
    enabled,
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval({ state: { data, error } }) {
      if (error) return error.temporary || error.code === "rate_limited" ? afterTrouble : afterRefusal;
      return data && !isFinal(data) ? 1 : false;
    },
  });
  if (!enabled) return { evaluation: undefined, deepening: false, problem: null };
  const evaluation = error?.code === "game_in_play" ? undefined : data?.best;
  return { evaluation, deepening: !error && !(data && isFinal(data)), problem: error };
}

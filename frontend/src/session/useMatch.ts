import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { useCallback, useEffect } from "react";
import { useNavigate } from "../lib/router";
import { sendAction } from "./actions";
import { socket } from "./live";
import { createMatch, matchQuery } from "./matches";
import type { Problem } from "./problem";
import type { Action, Match, NewMatch } from "./types";

/**
 * Acts at the version that is on the screen. It resolves once the action is stored and keeps trying through a lost
 * connection; it rejects with a `Problem`, whose `message` the caller should show.
 */
export type Act = (action: Omit<Action, "version">) => Promise<Match>;

/** A match, kept up to date for as long as the component is mounted. */
export function useMatch(id: string): { query: UseQueryResult<Match>; act: Act } {
  const query = useQuery(matchQuery(id));
  const version = query.data?.version ?? 0;
  const act = useCallback<Act>((action) => sendAction(id, { ...action, version }), [id, version]);
  useEffect(() => socket.watch(id), [id]);
  return { query, act };
}

/** `mutate(setup)` makes a match and goes to its page. */
export function useStartMatch(): UseMutationResult<Match, Problem, NewMatch> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (setup) => createMatch(setup),
    onSuccess: (match) => navigate(`/match/${match.id}`),
  });
}

import { type UseMutationResult, type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { reread } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import { onPush } from "../../../session/live";
import type { Problem } from "../../../session/problem";
import { useMe } from "../../../session/site";
import type { Schemas } from "../../../session/types";

const queryKey = ["logins"];

/** This login comes first, and then the last visited. */
export function useLogins(enabled = true): UseQueryResult<Schemas["Login"][]> {
  const query = useQuery({
    enabled,
    queryKey,
    queryFn: () => ask(api.GET("/api/v1/me/logins")),
    select: ({ items }) => [...items].sort((a, b) => Number(b.current) - Number(a.current)),
  });
  // A device that comes in by a login link appears in the list at once.
  useEffect(() => onPush(({ type }) => type === "account" && void rereadLogins()), []);
  return query;
}

/** Whether this is a guest who is logged in on another device too, and so outlasts a logout here. */
export function useGuestHasOtherLogins(): boolean {
  const guest = useMe()?.guest ?? false;
  return (useLogins(guest).data?.length ?? 0) > 1;
}

export function rereadLogins(): Promise<void> {
  return reread(...queryKey);
}

export function useEndLogins(): UseMutationResult<unknown, Problem, number | "others"> {
  return useMutation({
    mutationFn: (id) =>
      id === "others"
        ? ask(api.DELETE("/api/v1/me/logins"))
        : ask(api.DELETE("/api/v1/me/logins/{id}", { params: { path: { id } } })),
    onSuccess: rereadLogins,
  });
}

import { QueryClient } from "@tanstack/react-query";
import type { Problem } from "./problem";
import type { Me, Site } from "./types";

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: Problem;
  }
}

// A home network may have no way to the internet, so requests are sent even when the browser says it is offline.
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, problem) => problem.temporary && failures < 1,
    },
    mutations: { networkMode: "always" },
  },
});

export const siteKey = ["site"] as const;

/**
 * Reads again each query whose key starts so, and ends when the cache holds the answers. A read that is still on its
 * way would pass for the new one, so it is cancelled. Cancelling silently makes whoever awaits it await the new one.
 */
export function reread(...queryKey: string[]): Promise<void> {
  void cache.cancelQueries({ queryKey }, { silent: true });
  return cache.invalidateQueries({ queryKey });
}

/**
 * Records who is logged in. An answer still on its way was asked for by whoever came before, and is dropped. So are
 * that person's preferences and groups.
 */
export function setMe(me: Me | null): void {
  void cache.cancelQueries({ queryKey: siteKey }, { revert: false, silent: true });
  cache.setQueryData<Site>(siteKey, (site) => {
    const dropped = site?.me?.id === me?.id ? {} : { preferences: undefined, inGroup: false };
    return site && { ...site, ...dropped, me, loggedOut: undefined };
  });
  void cache.invalidateQueries({ queryKey: siteKey });
}

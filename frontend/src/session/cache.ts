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

/** Reads again each query whose key starts so. A first read that is still on its way would otherwise pass for the new one. */
export async function reread(...queryKey: string[]): Promise<void> {
  await cache.cancelQueries({ queryKey });
  await cache.invalidateQueries({ queryKey });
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

import { useEffect, useSyncExternalStore } from "react";
import { cache, siteKey } from "./cache";
import { Tally } from "./tally";
import type { Win } from "./types";

export const tally = new Tally();

let countersShown = 0;

/** All the teeth that have been cleaned on the site, live. Undefined until that is known. */
export function useTeeth(): number | undefined {
  useEffect(() => {
    countersShown++;
    return () => void countersShown--;
  }, []);
  return useSyncExternalStore(tally.subscribe, () => tally.total);
}

/** A notice carries no total. Only a page that shows the total asks for it; the others wait for a heartbeat. */
export function recountAfter(win: Win): void {
  if (countersShown > 0 && win.game === "plaque") void cache.refetchQueries({ queryKey: siteKey });
}

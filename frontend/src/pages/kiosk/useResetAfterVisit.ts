import { useEffect } from "react";
import { backoff } from "../../lib/backoff";
import { returnLanguage, useLanguage } from "../../lib/language";
import { api, ask } from "../../session/client";
import { endGuest } from "./guest";

/** How long the start screen keeps a child's language when no game is picked. */
const unclaimedMs = 60_000;

/**
 * For the start screen: sees out the last child, or whoever was playing when the page was closed, and then gives up
 * the language that they chose. Before any game has been `played`, that language is for the child still choosing.
 * A `damaged` page is loaded afresh, since nothing else fetches a script that once failed to load.
 */
export function useResetAfterVisit(played: boolean, damaged: boolean): void {
  useEffect(() => {
    let shown = true;

    /** Tries until it works, as it will when the server is back, or until the next child has picked a game. */
    async function persist(step: () => Promise<boolean>): Promise<void> {
      for (let failures = 0; shown && !(await step()); failures++) {
        await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
      }
    }

    async function reset(): Promise<void> {
      await persist(endGuest);
      if (damaged) await persist(reachServer);
      if (shown && damaged) location.replace(location.pathname);
      else if (played) await persist(returnLanguage);
    }
    void reset();
    return () => {
      shown = false;
    };
  }, [played, damaged]);

  const language = useLanguage();
  // biome-ignore lint/correctness/useExhaustiveDependencies: Each choice of a language starts the wait again.
  useEffect(() => {
    const timer = setTimeout(returnLanguage, unclaimedMs);
    return () => clearTimeout(timer);
  }, [language]);
}

/** Ask before loading a page: without the server that would be the browser's error page, which never recovers. */
function reachServer(): Promise<boolean> {
  return ask(api.GET("/api/v1/site")).then(
    () => true,
    () => false,
  );
}

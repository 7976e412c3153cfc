import { useEffect } from "react";
import { api, ask } from "../../api/client";
import { borrowedLanguage, returnLanguage } from "../../ui/language";
import { seeChildOut } from "./guest";

/** How long the start screen keeps a child's language when no game is picked. */
const unclaimedMs = 60_000;

/**
 * For the start screen: sees out the last child, or whoever was playing when the page was closed, and then gives up
 * the language that they chose. Before any game has been `played`, that language is for the child still choosing.
 */
export function useFarewell(played: boolean): void {
  useEffect(() => {
    const gone = seeChildOut();
    if (!borrowedLanguage) return;
    const shown = new AbortController();
    async function forgetLanguage(): Promise<void> {
      await gone;
      // It takes a new page, and without the server that would be the browser's error page.
      await ask(api.GET("/api/v1/site", { signal: shown.signal }));
      returnLanguage();
    }
    const timer = setTimeout(() => forgetLanguage().catch(() => undefined), played ? 0 : unclaimedMs);
    return () => {
      shown.abort();
      clearTimeout(timer);
    };
  }, [played]);
}

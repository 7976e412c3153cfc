import type { Page } from "@playwright/test";
import { post } from "./fixtures";

/** A game of checkers at the page's own screen, which its player wins with 14x23. */
export function nearlyWon(page: Page, opponent?: string) {
  const seats = [{ kind: "me" }, { kind: "local", name: opponent }];
  return post(page, "/matches", { game: "checkers", options: { fen: "B:W18:B14" }, seats });
}

/** Plays a match's first legal move through the API. */
export function playOn(page: Page, match: { id: string; version: number; legal: string[] }) {
  return post(page, `/matches/${match.id}/actions`, { version: match.version, type: "move", move: match.legal[0] });
}

export async function winGame(page: Page, opponent?: string) {
  return playOn(page, await nearlyWon(page, opponent));
}

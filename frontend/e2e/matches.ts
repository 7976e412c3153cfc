import type { Page } from "@playwright/test";
import { post } from "./fixtures";

/** From the opening position to the capture of Red's last checker. */
export const blackWins =
  "11-15 22-18 15x22 26x17 9-13 31-26 13x22x31 24-19 31x24x15 30-26 10-14 21-17 14x21x30 32-27 8-11 23-19 15x24x31x22 28-24 11-15 24-19 15x24 29-25 30x21";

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

import type { Page } from "@playwright/test";
import { groupPages, tournamentPages } from "./club.kit";
import { expect, post, register } from "./fixtures";
import { nearlyWon, playOn, winGame } from "./matches";
import type { Server } from "./server";

interface Tourist {
  page: Page;
  /** Another browser, for someone to play against. */
  other: () => Promise<Page>;
  server: Server;
}

/** Brings the page to one stop after another, and yields each one's name once all of it is drawn. */
export type Leg = (tourist: Tourist) => AsyncGenerator<string>;

const oneScreen = [{ kind: "me" }, { kind: "local" }];
const invitation = { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] };
const pdn = `[Event "Club night"] [Black "Ada"] [White "Bo"] [Result "1-0"]
1. 11-15! {The usual start.} 22-18 (1... 23-19 2. 8-11) 2. 15x22 25x18 1-0
[Event "Slip"] [GameType "21"]
1. 11-15 22-13 *`;

/** Waits for some text, or a selector's element, that is among the last things to be drawn. */
async function see(page: Page, last: string): Promise<void> {
  const sign = /^[.[]/.test(last) ? page.locator(last) : page.getByText(last);
  await sign.filter({ visible: true }).first().waitFor({ timeout: 15_000 });
  await expect(page.locator(".state-loading")).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
}

async function open(page: Page, path: string, last: string): Promise<string> {
  await page.goto(path);
  await see(page, last);
  return path;
}

async function press(page: Page, name: string | RegExp, last: string): Promise<string> {
  const [button, link] = [page.getByRole("button", { name }), page.getByRole("link", { name })];
  await button.or(link).first().click();
  await see(page, last);
  return `${name}, at ${new URL(page.url()).pathname}`;
}

async function playConnectX(page: Page, columns: string) {
  const options = { rows: 5, columns: 6, winsNeeded: 1, firstSeat: 0 };
  let match = await post(page, "/matches", { game: "connectx", options, seats: oneScreen });
  for (const column of columns) match = await playOn(page, { ...match, legal: [column] });
  return match;
}

export const visitor: Leg = async function* ({ page, other, server }) {
  yield open(page, "login", "New here?");
  yield open(page, "register", "Been here before?");
  await page.locator("form [type=submit]").click();
  await see(page, "Please fill this in.");
  yield "a form's complaints";
  yield open(page, "recover", "[type=submit]");
  yield open(page, "nowhere", "Page not found");
  yield open(page, "about", "Fun fact");
  yield open(page, "learn", ".lesson-picture svg");
  yield open(page, "learn/puzzles", ".puzzle-ways");
  yield press(page, "Daily puzzle", "[data-testid=prompt]");
  yield open(page, "learn/ladder", ".ladder");
  yield open(page, "learn/stickers", ".sticker");
  yield open(page, "learn/lessons", ".lesson-card svg");
  yield press(page, "Start here", "[data-testid=hint]");
  const host = await other();
  await register(host, "Bo");
  yield open(page, `match/${(await post(host, "/matches", invitation)).id}`, ".entry-text");
  const link = server.command("admin", "grant", "Teacher").match(/http\S+/)?.[0] ?? "";
  yield open(page, link, "New password");
};

export const player: Leg = async function* ({ page, other, server }) {
  const { username } = await register(page, "W".repeat(24));
  server.command("admin", "grant", username);
  const rival = await other();
  await register(rival, "M".repeat(24));
  let rated = await post(rival, `/matches/${(await post(page, "/matches", invitation)).id}/join`, {});
  for (const mover of [page, rival]) rated = await playOn(mover, rated);
  await post(rival, `/matches/${rated.id}/actions`, { version: rated.version, type: "resign" });
  await post(rival, "/matches", { ...invitation, public: true });
  await nearlyWon(page);

  yield open(page, "play", "Carry on playing");
  yield press(page, /^Checkers$/, "Clover");
  yield open(page, "scores", "Replay");
  yield press(page, "Ratings", "[role=img][aria-label*=highest]");
  yield press(page, "Leaders", "1662");
  yield open(page, "account", "Change password");
  yield open(page, "admin", "Add someone");
  yield press(page, /^MMM/, "Rename");
  yield open(page, "admin/settings", "Who can play");
  yield open(page, "admin/devices", "[role=switch]");
  yield open(page, "admin/backups", "Back up now");
};

export const checkers: Leg = async function* ({ page }) {
  await register(page, "Ada");
  yield open(page, "play/checkers", "[type=submit]");
  yield open(page, `match/${(await post(page, "/matches", invitation)).id}`, "Copy link");
  const match = await nearlyWon(page);
  yield open(page, `match/${match.id}`, "Black must jump");
  yield press(page, "More", "Flip");
  await page.keyboard.press("Escape");
  await playOn(page, match);
  await see(page, "[data-testid=result]");
  yield "a result";
  yield press(page, "Replay", "[role=listbox]");

  await page.request.post("api/v1/library/files?name=club.pdn", { data: Buffer.from(pdn) });
  yield open(page, "library", "Club night");
  yield press(page, "Club night", "The usual start.");
  await press(page, "More", "Analyse");
  yield press(page, "Analyse", ".analysis-moves p");
  yield press(page, "Marks and comment", ".analysis-text");
  await page.keyboard.press("Escape");
  // Its lines change as it thinks, which would count as the shared page moving.
  await page.getByRole("button", { name: "The computer’s opinion" }).click();
  yield press(page, "Save and share", "Save to my library");
  await press(page, "Save to my library", "Saved");
  yield press(page, "Share by a link", "Withdraw the link");
  yield open(page, await page.getByLabel("Link", { exact: true }).inputValue(), ".analysis-moves p");
  yield open(page, "learn/analysis", "Paste a game");
};

export const otherGames: Leg = async function* ({ page }) {
  await register(page, "Ada");
  yield open(page, "play/connectx", "[type=submit]");
  yield open(page, `match/${(await playConnectX(page, "121")).id}`, "[data-testid=hand]");
  yield open(page, `replay/${(await playConnectX(page, "1212161")).id}`, "[role=listbox]");
  yield press(page, "Review", "marked");
  yield open(page, "play/plaque", "Gentle");
  yield open(page, "play/board", "[data-testid=board]");
  yield press(page, "More", "Perspective");
};

export const kiosk: Leg = async function* ({ page }) {
  yield open(page, "kiosk", "Whack-a-Plaque");
  yield press(page, "Connect Four", "Pip");
  yield press(page, "Pip", "[data-testid=hand]");
  await press(page, "Home", "Whack-a-Plaque");
  yield press(page, "Whack-a-Plaque", ".plaque-hole");
};

export const group: Leg = async function* ({ page }) {
  for await (const [path, last] of groupPages(page)) yield open(page, path, last);
};

export const tournament: Leg = async function* ({ page }) {
  for await (const [path, last] of tournamentPages(page)) yield open(page, path, last);
};

/** The pages that show more on a wide screen than on a phone. */
export const wideScreen: Leg = async function* ({ page }) {
  await register(page, "Ada");
  const { id } = await winGame(page);
  yield open(page, `match/${id}`, "[data-testid=result]");
  yield open(page, "play/board", "Perspective");
};

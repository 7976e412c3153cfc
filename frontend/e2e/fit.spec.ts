import type { Page } from "@playwright/test";
import { groupPages, tournamentPages } from "./club.kit";
import { misfitsOn, type Screen } from "./fit.kit";
import { expect, post, register, test } from "./fixtures";
import { playOn } from "./matches";

// Spanish has the longer words.
test.use({ locale: "es", hasTouch: true, reducedMotion: "reduce", settings: { PARLOR_KIOSK: "on" } });

/** The least room that each layout of a game gets, and then large text. */
const gameScreens: Screen[] = [
  [320, 480],
  [320, 568],
  [320, 704],
  [320, 280],
  [568, 280],
  [667, 320],
  [844, 390],
  [960, 576],
  [1024, 704],
  [1280, 800],
  [390, 844, 32],
  [1280, 800, 32],
];

const pageScreens: Screen[] = [
  [320, 568],
  [390, 844],
  [1024, 768],
  [320, 568, 32],
  [1280, 800, 32],
];

async function expectFit(page: Page, last: string, screens = gameScreens): Promise<void> {
  await page.locator(last).first().waitFor();
  await expect(page.locator(".state-loading")).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  expect.soft(await misfitsOn(page, screens), `${new URL(page.url()).pathname} with ${last}`).toEqual([]);
}

async function act(page: Page, id: string, action: object) {
  const { version } = await (await page.request.get(`api/v1/matches/${id}`)).json();
  return post(page, `/matches/${id}/actions`, { version, ...action });
}

/** Starts a match between the two pages, and opens it on the first. */
async function duel(page: Page, rival: Page, setup: object) {
  await register(page, "Maximiliano");
  await register(rival, "Guadalupe");
  const { id } = await post(page, "/matches", { ...setup, seats: [{ kind: "me" }, { kind: "open" }] });
  const match = await post(rival, `/matches/${id}/join`, {});
  await page.goto(`match/${id}`);
  return match;
}

for (const [game, setup] of Object.entries({
  checkers: { clock: { seconds: 600, increment: 10 } },
  connectx: { options: { turnSeconds: 600 } },
})) {
  test(`${game} fits one screen in play, with an offer, at its end and in review`, async ({ page, secondBrowser }) => {
    const rival = await secondBrowser();
    let match = await duel(page, rival, { game, ...setup });
    await expectFit(page, "[data-testid=prompt]");
    for (let moves = 0; moves < 4; moves++) match = await playOn([page, rival][match.turn], match);
    await act(rival, match.id, { type: "offer_takeback" });
    await expectFit(page, "[data-testid=question]");
    await act(rival, match.id, { type: "resign" });
    await expectFit(page, "[data-testid=result]");
    await page.goto(`replay/${match.id}`);
    await expectFit(page, "[role=listbox]");
    await page.locator(".replay-slider button").click();
    await expectFit(page, ".review-graph");
  });
}

test("the analysis board fits one screen", async ({ page, player: _ }) => {
  await page.goto("learn/analysis");
  await page.locator(".analysis-start [type=submit]").first().click();
  await page.locator(".analysis-advice li button").first().click();
  await expectFit(page, ".analysis-advice li");
});

test("five players on the largest board fit one screen", async ({ page, player: _ }) => {
  const others = ["Nutria Valiente", "Lucía", "Mateo", "Valentina"].map((name) => ({ kind: "local", name }));
  const options = { rows: 12, columns: 16, turnSeconds: 600, winsNeeded: 1, firstSeat: 0 };
  let match = await post(page, "/matches", { game: "connectx", options, seats: [{ kind: "me" }, ...others] });
  await page.goto(`match/${match.id}`);
  await expectFit(page, "[data-testid=prompt]");
  for (const column of "1357913579135791") match = await playOn(page, { ...match, legal: [column] });
  await expectFit(page, "[data-testid=result]");
  await page.goto(`replay/${match.id}`);
  await expectFit(page, "[role=listbox]");
});

test("a lesson, a puzzle, the free board, Whack-a-Plaque and the kiosk fit one screen", async ({ page, player: _ }) => {
  await page.goto("learn/lessons/threeForOne");
  await expectFit(page, "[data-testid=hint]");
  await page.goto("learn/puzzles/daily/english");
  await expectFit(page, "[data-testid=board]");
  await page.goto("play/board");
  await expectFit(page, "[data-testid=board]");
  await page.goto("play/plaque");
  await expectFit(page, ".plaque-hole");
  // A window that fills the screen cannot be resized.
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = async () => {};
  });
  await page.goto("kiosk");
  await expectFit(page, ".kiosk-choice");
  await page.getByRole("button", { name: "Damas" }).click();
  await expectFit(page, ".kiosk-rivals");
  await page.locator(".kiosk-choice").first().click();
  await expectFit(page, ".kiosk-player");
});

test("no page is cut or scrolls sideways, on a small phone or with large text", async ({
  page,
  secondBrowser,
  server,
}) => {
  await page.goto("register");
  await expectFit(page, "[type=submit]", pageScreens);
  const rival = await secondBrowser();
  let match = await duel(page, rival, { game: "checkers" });
  for (const mover of [page, rival]) match = await playOn(mover, match);
  await act(rival, match.id, { type: "resign" });
  const waiting = await post(page, "/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
  server.command("admin", "grant", "Maximiliano");
  await act(rival, match.id, { type: "rematch" });
  await page.goto("about");
  await expectFit(page, ".news", pageScreens);
  await act(rival, match.id, { type: "withdraw_rematch" });
  for (const [path, last] of [
    ["play", ".match-list a"],
    ["play?game=checkers", ".ways"],
    ["scores", ".history td"],
    ["scores?tab=ratings", ".tabs"],
    ["scores?tab=leaders&category=english", ".leaders td"],
    ["play/checkers", "[type=submit]"],
    ["play/connectx", "[type=submit]"],
    [`match/${waiting.id}`, "main svg"],
    ["library", "main button"],
    ["account", "main .card"],
    ["learn", ".lesson-picture svg"],
    ["learn/lessons", ".lesson-card svg"],
    ["learn/puzzles", ".puzzle-ways"],
    ["learn/ladder", ".ladder"],
    ["learn/stickers", ".sticker"],
    ["about", "main .card"],
    ["admin", "main .card"],
  ]) {
    await page.goto(path);
    await expectFit(page, last, pageScreens);
  }
});

for (const [subject, pages] of Object.entries({ group: groupPages, tournament: tournamentPages })) {
  test(`no page of a ${subject} is cut or scrolls sideways`, async ({ page }) => {
    test.slow();
    for await (const [path, last] of pages(page)) {
      await page.goto(path);
      await expectFit(page, last, pageScreens);
    }
  });
}

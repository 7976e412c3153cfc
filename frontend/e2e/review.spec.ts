import type { Page } from "@playwright/test";
import { expectAccessible } from "./access.kit";
import { expect, expectOneScreen, phone, post, test } from "./fixtures";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ player: _ }) => {});

const button = (page: Page, name: string) => page.getByRole("button", { name });
const remarks = (page: Page) => page.getByRole("region", { name: "Review" });

async function played(page: Page, setup: object, moves: string[]): Promise<string> {
  let match = await post(page, "/matches", setup);
  for (const move of moves) {
    match = await post(page, `/matches/${match.id}/actions`, { version: match.version, type: "move", move });
  }
  return match.id;
}

async function review(page: Page) {
  await button(page, "Review").click();
  await expect(remarks(page)).toContainText("marked");
}

/** The match that the page goes on to. */
async function nextMatch(page: Page) {
  await page.waitForURL(/\/match\//);
  return (await page.request.get(`api/v1/matches/${page.url().split("/").at(-1)}`)).json();
}

test("a missed block is marked in a stored review, and can be tried again", async ({ page }) => {
  const options = { rows: 5, columns: 6, winsNeeded: 1, firstSeat: 0 };
  const seats = [
    { kind: "me", color: "blue" },
    { kind: "local", color: "green" },
  ];
  const id = await played(page, { game: "connectx", options, seats }, [..."1212161"]);
  await page.goto(`/replay/${id}`);
  await review(page);
  const slider = page.getByRole("slider", { name: "Who is ahead" });
  await expect(slider).toBeFocused();
  await page.reload();

  const graph = page.getByTestId("graph");
  const { width = 0 } = (await graph.boundingBox()) ?? {};
  await graph.tap({ position: { x: (width * 6) / 7, y: 10 } });
  await expect(remarks(page)).toContainText("Blunder Better: column 1");
  await expect(page.getByRole("option", { name: /Blunder/, selected: true })).toHaveText("6??");
  await expect(page.getByTestId("hint")).toHaveCSS("--column", "0");
  await expectOneScreen(page);
  await slider.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", "7 of 7. Ada is on top");
  await slider.press("ArrowLeft");

  await page.setViewportSize({ width: 740, height: 360 });
  await expectOneScreen(page);

  await button(page, "Try again from here").click();
  await button(page, "Pip").click();
  expect(await nextMatch(page)).toMatchObject({
    options: { ...options, firstSeat: 1 },
    seats: [
      { kind: "computer", level: 1, color: "blue" },
      { kind: "me", color: "green" },
    ],
  });
  await expect(page.locator("[data-testid=token][data-color=blue]")).toHaveCount(3);
  await expect(page.locator("[data-testid=token][data-color=green]")).toHaveCount(2);
});

test("an imported game is reviewed, and both ways to play on keep its house rule", async ({ page }) => {
  const fen = "B:W18:B14";
  const pdn = `[GameType "21"] [ParlorCaptures "optional"] [FEN "${fen}"]\n1. 14-17 18-15 (1... 18-14) *`;
  await page.goto("/library");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles({ name: "home.pdn", mimeType: "text/plain", buffer: Buffer.from(pdn) });
  await page.getByRole("list", { name: "Games" }).getByRole("link").click();
  await review(page);

  await button(page, "18-14").click();
  await expect(button(page, "Try again from here")).toBeDisabled();
  await button(page, "Next mistake").click();
  await expect(remarks(page)).toContainText("Better: 14x23");
  await expect(button(page, "14-17 Blunder")).toHaveAttribute("aria-current", "true");
  await expect(page.getByTestId("hint")).toBeVisible();
  await expect(page.getByTestId("ghost")).toHaveAttribute("data-cell", "26");
  await expectOneScreen(page);
  await expectAccessible(page);

  await button(page, "Try again from here").click();
  await button(page, "Sage").click();
  expect(await nextMatch(page)).toMatchObject({
    options: { variant: "english", optionalCaptures: true, fen },
    seats: [{ kind: "me" }, { kind: "computer", level: 4 }],
  });

  await page.goBack();
  await button(page, "More").click();
  await button(page, "Play from here").click();
  expect((await nextMatch(page)).options.optionalCaptures).toBe(true);
});

test("an earlier release's review is made again when it is opened", async ({ page }) => {
  const seats = [{ kind: "me" }, { kind: "local" }];
  const id = await played(page, { game: "connectx", options: { rows: 5, winsNeeded: 1 }, seats }, [..."1212161"]);
  const json = { status: "done", outdated: true, total: 8, steps: Array(8).fill({ chances: 0 }) };
  await page.route("**/review", (route) => route.fulfill({ json }), { times: 1 });
  await page.goto(`/replay/${id}`);
  await expect(remarks(page)).toContainText(/\d moves? marked/);
});

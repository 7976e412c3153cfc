import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { blackWins } from "./matches";
import { at } from "./online.kit";
import { option, tile } from "./play.kit";
import { solutionOn } from "./puzzles.kit";

// Each job goes from the Play page to its end with no pointer, and with no focus but what the keys bring.
test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page, player: _ }) => page.goto("play"));

async function type(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < 50; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await type(control.page(), "Tab");
  }
  await expect(control).toBeFocused();
}

async function enter(control: Locator) {
  await tabTo(control);
  await type(control.page(), "Enter");
}

const choose = (page: Page, name: string) => enter(page.getByRole("button", { name }));
const arrows = (steps: number, back: string, on: string) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);

/** Tabs to the board, and gives the function that steers its cursor to a cell and presses a key there. */
async function takeBoard(page: Page, { flipped }: { flipped: boolean }) {
  await tabTo(page.getByTestId("board"));
  const sign = flipped ? -1 : 1;
  let cursor = 0;
  return async (cell: number, key = "Enter") => {
    const [right, down] = [(cell % 8) - (cursor % 8), Math.floor(cell / 8) - Math.floor(cursor / 8)];
    cursor = cell;
    await type(page, ...arrows(sign * right, "ArrowLeft", "ArrowRight"));
    await type(page, ...arrows(sign * down, "ArrowUp", "ArrowDown"), key);
  };
}

test("checkers is played from the opening position to the last capture", async ({ page }) => {
  await enter(tile(page, "Checkers"));
  await enter(option(page, "Play together"));
  const pressOn = await takeBoard(page, { flipped: true });
  for (const [ply, move] of blackWins.split(" ").entries()) {
    for (const square of move.split(/[-x]/)) await pressOn(at(Number(square)));
    await page.waitForFunction((ply) => document.querySelectorAll(".table-side .checkers-moves span")[ply], ply);
  }
  await expect(page.getByTestId("result")).toContainText(/Ada wins!.*captured/);
  await expect(page.getByTestId("result")).toBeFocused();
});

test("a puzzle is solved, and Enter leads on to the next", async ({ page, secondBrowser }) => {
  for (const name of [/^Learn/, /^Puzzles/, /^Checkers/]) await enter(page.getByRole("link", { name }));
  const { flipped, paths } = await solutionOn(page, await secondBrowser());
  const pressOn = await takeBoard(page, { flipped });
  for (const path of paths) {
    await expect(page.getByRole("button", { name: "Hint" })).toBeEnabled();
    for (const cell of path) await pressOn(cell);
    await expect(page.getByTestId("prompt")).toHaveText(/Keep going|Solved/);
  }
  await expect(page.getByRole("link", { name: "Next" })).toBeFocused();
  await type(page, "Enter");
  await expect(page.getByTestId("prompt")).toContainText("Your move");
});

test("Connect-X is set up and won", async ({ page }) => {
  await enter(tile(page, "Connect-X"));
  await enter(option(page, "Set up a game"));
  await tabTo(page.getByRole("spinbutton", { name: /Rounds|wins/i }));
  await type(page, "1");
  await choose(page, "Start");
  for (let turn = 0; turn < 7; turn++) {
    await expect(page.getByTestId("token")).toHaveCount(turn);
    await expect(page.getByRole("button", { name: "Column 1," })).toBeEnabled();
    await type(page, turn % 2 ? "End" : "Home", "Enter");
  }
  await expect(page.getByTestId("result")).toContainText("wins!");
  await expect(page.getByTestId("result")).toBeFocused();
});

test("Whack-a-Plaque is played until every tooth is clean", async ({ page }) => {
  await enter(tile(page, "Whack-a-Plaque"));
  await tabTo(page.getByRole("radio", { checked: true }));
  await type(page, "ArrowLeft");
  await expect(page.getByRole("radio", { name: "Gentle" })).toBeChecked();
  await type(page, "Shift+Tab", "Shift+Tab", "Enter");
  for (let tooth = 0; tooth < 32; tooth++) {
    const key = await page.waitForFunction(() => document.querySelector("[data-testid=plaque] kbd")?.textContent);
    await type(page, await key.jsonValue());
  }
  await expect(page.getByText("Best:")).toBeVisible();
});

test("on the free board Red takes every black checker, and the game is recorded", async ({ page }) => {
  await enter(tile(page, "Free board"));
  const pressOn = await takeBoard(page, { flipped: false });
  for (const cell of [40, 33]) await pressOn(cell);
  for (let square = 12; square > 0; square--) {
    await pressOn(at(square));
    await type(page, "Delete");
  }
  await expect(page.getByText("Red wins!")).toBeVisible();
  await choose(page, "Record game");
  await choose(page, "I played Red");
  await expect(page.getByRole("link", { name: "Recorded" })).toBeVisible();
  await expect(page.getByTestId("board")).toBeFocused();
});

async function write(field: Locator, text: string) {
  await tabTo(field);
  await field.page().keyboard.insertText(text);
}

const follow = (page: Page, name: string) => enter(page.getByRole("link", { name, exact: true }).first());

test("a group is made from a list, and set a lesson", async ({ page }) => {
  for (const name of ["Account", "Go to groups"]) await follow(page, name);
  await tabTo(page.getByRole("radio").first());
  await type(page, "ArrowRight");
  await write(page.getByLabel("Name of the group"), "Room 4");
  await type(page, "Enter");
  await write(page.getByLabel("Names", { exact: true }), "Ana\nBen");
  await choose(page, "Add 2 players");
  await expect(page.getByRole("article")).toHaveCount(2);
  for (const name of ["See who is on", "Practice"]) await follow(page, name);
  await choose(page, "Set lessons");
  await tabTo(page.getByRole("checkbox").first());
  await type(page, "Space");
  await choose(page, "Set for everyone");
  await expect(page.locator(".assignment")).toContainText("Ana");
});

test("a tournament is held on a wooden board", async ({ page }) => {
  for (const name of ["Account", "Go to tournaments"]) await follow(page, name);
  await write(page.getByLabel("Name", { exact: true }), "Cup");
  await type(page, "Enter");
  await choose(page, "Add by name");
  await write(page.getByLabel("Names", { exact: true }), "Ana\nBen");
  for (const name of ["Add 2 players", "Start round 1", "Ben wins"]) await choose(page, name);
  await follow(page, "Standings");
  await expect(page.getByRole("row").nth(1).locator("th, td")).toContainText(["1", "Ben", "1"]);
});

import type { Page } from "@playwright/test";
import { expectAccessible } from "./access.kit";
import { expect, expectOneScreen, phone, post, register, test } from "./fixtures";
import { interceptActions } from "./online.kit";

test.beforeEach(({ page }) => register(page, "Ada"));

const two = [
  { kind: "me", name: "Mum", color: "green" },
  { kind: "local", name: "Bo", color: "purple" },
];

async function open(page: Page, options: object, seats: object[] = two) {
  const match = await post(page, "/matches", { game: "connectx", options: { firstSeat: 0, ...options }, seats });
  await page.goto(`/match/${match.id}`);
  await expect(page.getByTestId("rack")).toBeVisible();
  return match;
}

/** A turn's time runs from the making of the match, so the game's code is loaded before that, by another match. */
async function openTimed(page: Page, turnSeconds: number) {
  await open(page, {});
  const match = await post(page, "/matches", { game: "connectx", options: { firstSeat: 0, turnSeconds }, seats: two });
  await page.evaluate((id) => {
    history.pushState(null, "", `match/${id}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, match.id);
  await page.getByRole("timer").waitFor();
  return match;
}

const column = (page: Page, number: number) => page.getByRole("button", { name: `Column ${number},` });
const tokens = (page: Page) => page.getByTestId("token");
const prompt = (page: Page) => page.getByTestId("prompt");
const stored = async (page: Page, id: string) => (await page.request.get(`api/v1/matches/${id}`)).json();

/** A click waits until its column is enabled, that is, until the token before has settled. */
async function play(page: Page, ...columns: number[]) {
  for (const number of columns) await column(page, number).click();
}

async function middle(page: Page, number: number) {
  const { x, y, width, height } = (await column(page, number).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return { x: x + width / 2, y: y + height / 2 };
}

test("a match by mouse is announced, goes to Scores and can be played again", async ({ page }) => {
  const { id } = await open(page, { connect: 2, winsNeeded: 2 });
  await play(page, 1, 7, 2);
  await expect(prompt(page)).toContainText("Mum wins round 1!");
  await expect(page.getByTestId("run")).toHaveCount(2);
  await expect(page.getByRole("listitem").filter({ hasText: "Mum" })).toContainText("1 of 2 rounds won");
  await page.getByRole("button", { name: "Next round" }).click();
  await expect(tokens(page)).toHaveCount(0);
  await play(page, 4, 1, 4);
  await expect(page.getByTestId("result")).toContainText("Mum wins!");
  await expect(page.getByTestId("notice")).toContainText("Ada");
  await expect(page.getByRole("button", { name: "Change settings" })).toBeVisible();
  await expectOneScreen(page);

  await page.getByRole("button", { name: "Play again" }).click();
  await expect(prompt(page)).toContainText("Mum’s turn");
  await expect(page.getByTestId("hand")).toHaveAttribute("data-color", "green");
  await expect(tokens(page)).toHaveCount(0);
  await page.goto("/scores");
  await expect(page.locator(`a[href$="${id}"]`)).toBeVisible();
});

test("the keyboard plays, a full column costs no turn, and a full board is a drawn round", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, { rows: 2, columns: 3, connect: 3 });
  async function press(...keys: string[]) {
    await expect(page.getByTestId("hand")).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
  }
  await press("ArrowLeft", "Enter");
  await press("Space");
  await press("Enter");
  await expect(prompt(page)).toContainText("Mum’s turnThat column is full");
  await expect(page.locator("#announcer")).toContainText("Bo dropped a token in column 1.Mum’s turn");
  await expect(column(page, 1)).toHaveAccessibleName("Column 1, full, from the bottom: Mum, Bo");
  for (const keys of [["End"], ["ArrowLeft"], [], ["ArrowRight"]]) await press(...keys, "ArrowDown");
  await expect(prompt(page)).toContainText("Round 1 is a draw");
  await expect(page.getByRole("button", { name: "Next round" })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await press("Enter");
  await expect(tokens(page)).toHaveCount(1);
});

test("a second click during the drop adds no token", async ({ page }) => {
  await page.clock.install();
  const { id } = await open(page, {});
  await page.clock.pauseAt(Date.now() + 2000);
  const { x, y } = await middle(page, 3);
  await page.mouse.dblclick(x, y);
  await expect(async () => {
    await page.clock.runFor(1);
    expect(await prompt(page).textContent()).toContain("Bo’s turn");
  }).toPass();
  await page.mouse.click(x, y);
  await page.clock.resume();
  await play(page, 5);
  await expect.poll(async () => (await stored(page, id)).state.cells.slice(-7)).toEqual([-1, -1, 0, -1, 1, -1, -1]);
  await expect(tokens(page)).toHaveCount(2);
});

test("a move that the timeout beats is shown at once, then taken back", async ({ page }) => {
  await interceptActions(page, async (action) => {
    await expect(prompt(page)).toContainText("Mum ran out of time");
    return action;
  });
  const { id } = await openTimed(page, 4);
  await play(page, 1);
  await expect(tokens(page)).toHaveCount(1);
  await expect(page.getByTestId("question")).toContainText("Your move came too late");
  await expect(tokens(page)).toHaveCount(0);
  expect((await stored(page, id)).state.last).toBeNull();
});

test("a press that outlasts the turn gives the next player no token", async ({ page }) => {
  const { id } = await openTimed(page, 4);
  await column(page, 1).hover();
  await page.mouse.down();
  await expect(page.getByTestId("hand")).toHaveAttribute("data-color", "purple");
  await expect(column(page, 1)).toBeEnabled();
  await page.mouse.up();
  await play(page, 2);
  await expect.poll(async () => (await stored(page, id)).state.cells.slice(-7, -5)).toEqual([-1, 1]);
});

test("the timer turns red at five seconds, and a reload does not wind it back", async ({ page }) => {
  await openTimed(page, 9);
  const firstRed = await page.waitForFunction(() => document.querySelector('[data-urgent="true"]')?.textContent);
  expect(await firstRed.jsonValue()).toBe("5");
  await page.reload();
  expect(Number(await page.getByRole("timer").textContent())).toBeLessThanOrEqual(5);
});

test("an idle match pauses until it is resumed", async ({ page }) => {
  await open(page, { turnSeconds: 1 });
  await expect(prompt(page)).toContainText("Paused");
  await expect(page.getByRole("timer")).toBeHidden();
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByRole("timer")).toBeVisible();
});

test("a match survives a reload and a restart, and Options calls it off", async ({ page, server }) => {
  const { id } = await open(page, {});
  await play(page, 1);
  await expect(prompt(page)).toContainText("Bo’s turn");
  await page.reload();
  await expect(tokens(page)).toHaveCount(1);
  await server.stop("SIGKILL");
  await play(page, 2);
  await server.start();
  await expect(prompt(page)).toContainText("Mum’s turn");
  await expect(tokens(page)).toHaveCount(2);

  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("button", { name: "End match" }).click();
  await expect(page).toHaveURL(/play\/connectx$/);
  expect((await stored(page, id)).result.reason).toBe("aborted");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the board stays still when the result appears, and the options are a press away", async ({ page }) => {
    await open(page, { turnSeconds: 600 }, [{ kind: "me" }, { kind: "computer", level: 1 }]);
    await play(page, 1);
    await expect(tokens(page)).toHaveCount(2);
    await page.evaluate(() => document.fonts.ready);
    const box = await page.getByTestId("rack").boundingBox();
    await page.getByRole("button", { name: "Resign" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expect(page.getByTestId("result")).toBeVisible();
    expect(await page.getByTestId("rack").boundingBox()).toEqual(box);
    await page.getByRole("button", { name: "Change settings" }).click();
    await expect(page).toHaveURL(/play\/connectx$/);
  });

  test("five play on the largest board by pressing, sliding and letting go", async ({ page }) => {
    const seats = ["me", "local", "local", "local", "local"].map((kind) => ({ kind }));
    await open(page, { rows: 12, columns: 16, turnSeconds: 600 }, seats);
    await expectOneScreen(page);
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await middle(page, 2)] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await middle(page, 16)] });
    await expect(page.getByTestId("hand")).toHaveCSS("--aim", "15");
    await expect(tokens(page)).toHaveCount(0);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(tokens(page)).toHaveAttribute("data-cell", "191");
    for (const number of [1, 2, 3, 4]) await column(page, number).tap();
    await expect(tokens(page)).toHaveCount(5);
    await expect(prompt(page)).toContainText("Ada’s turn");
    await expectAccessible(page);
  });
});

import { BoardDriver } from "./board";
import { expect, register, test } from "./fixtures";
import { nearlyWon, playOn } from "./matches";

test.beforeEach(({ page }) => register(page, "Ada"));

test("an unfinished match waits on Play, follows pushes, and can be played again", async ({ page }) => {
  const match = await nearlyWon(page);
  await page.goto("/play");
  await page.getByRole("link", { name: /Ada vs Red/ }).click();
  await expect(page.getByTestId("board")).toBeVisible();
  await playOn(page, match);
  await expect(page.getByTestId("result")).toContainText("Ada wins!");
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page).not.toHaveURL(new RegExp(match.id));
  await expect(page.getByTestId("board")).toBeVisible();
  await expect(page.getByTestId("result")).toBeHidden();
});

test("a heartbeat mends a lost push, and a late push does not turn the match back", async ({ page }) => {
  const match = await nearlyWon(page);
  let push: (message: object) => void = () => {};
  await page.routeWebSocket(/\/ws$/, (browser) => {
    push = (message) => browser.send(JSON.stringify(message));
    browser.connectToServer().onMessage((text) => JSON.parse(String(text)).type === "match" || browser.send(text));
  });
  await page.goto(`/match/${match.id}`);
  await expect(page.getByTestId("board")).toBeVisible();
  await playOn(page, match);
  await expect(page.getByTestId("result")).toBeVisible();

  push({ type: "match", match });
  push({ type: "win", number: 99, user: "Afterwards", game: "checkers", others: 0 });
  await expect(page.getByTestId("notice")).toContainText("Afterwards");
  expect(await page.getByTestId("result").isVisible()).toBe(true);
});

test("a move whose answer is lost is sent again unchanged", async ({ page }) => {
  const sent: unknown[] = [];
  await page.route("**/actions", async (route) => {
    const response = await route.fetch();
    sent.push({ ...route.request().postDataJSON(), status: response.status() });
    await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  const match = await nearlyWon(page);
  await page.goto(`/match/${match.id}`);
  await new BoardDriver(page, { flipped: true }).drag(26, 44);
  const move = { type: "move", move: "14x23", version: match.version, status: 200 };
  await expect.poll(() => sent).toEqual([move, move]);
  await expect(page.getByTestId("result")).toContainText("Ada wins!");
});

test("a match that does not exist is not found", async ({ page }) => {
  await page.goto("/match/nothing");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
});

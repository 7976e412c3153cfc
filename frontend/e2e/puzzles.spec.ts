import { BoardDriver, finger } from "./board";
import { misfitsOn } from "./fit.kit";
import { expect, phone, test } from "./fixtures";
import { solutionOn } from "./puzzles.kit";

test.use(phone);

test("a puzzle fits a phone, gives a hint, and is solved by touch", async ({ page, player: _, secondBrowser }) => {
  await page.goto("learn/puzzles");
  await page.getByRole("link", { name: "Checkers" }).tap();
  const { flipped, paths } = await solutionOn(page, await secondBrowser());

  const board = new BoardDriver(page, { flipped, pointer: await finger(page) });
  const hint = page.getByRole("button", { name: "Hint" });
  await hint.tap();
  await expect(page.getByTestId("ring")).toBeVisible();
  for (const path of paths) {
    await expect(hint).toBeEnabled();
    await board.tap(...path);
    await expect(page.getByTestId("prompt")).toHaveText(/Keep going|You got there/);
  }
  await expect(page.getByRole("img", { name: /Your rating: \d+/ })).toBeVisible();
  expect(
    await misfitsOn(page, [
      [320, 568],
      [568, 280],
    ]),
  ).toEqual([]);

  const solved = page.url();
  await page.getByRole("link", { name: "Next" }).tap();
  await expect(page.getByTestId("prompt")).toContainText("Your move");
  expect(page.url()).not.toBe(solved);
});

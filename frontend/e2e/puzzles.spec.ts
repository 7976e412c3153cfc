import { BoardDriver, finger } from "./board";
import { misfitsOn } from "./fit.kit";
import { expect, phone, test } from "./fixtures";

test.use(phone);

test("a puzzle fits a phone, gives a hint, and is solved by touch", async ({ page, player: _, secondBrowser }) => {
  await page.goto("learn/puzzles");
  await page.getByRole("link", { name: "Checkers" }).tap();
  await expect(page).toHaveURL(/english_/);
  const path = `api/v1/puzzles/${page.url().split("/").at(-1)}`;
  const { position } = await (await page.request.get(path)).json();
  // Someone else gives up, which tells the test the solution.
  const shown = await (await secondBrowser()).request.post(`${path}/solution`, { data: { moves: position.moves } });
  const line = [position, ...(await shown.json()).positions];

  const board = new BoardDriver(page, { flipped: position.turn === 0, pointer: await finger(page) });
  const hint = page.getByRole("button", { name: "Hint" });
  await hint.tap();
  await expect(page.getByTestId("ring")).toBeVisible();
  for (let ply = 0; ply < line.length - 1; ply += 2) {
    await expect(hint).toBeEnabled();
    const move = line[ply + 1].moves.at(-1);
    await board.tap(...line[ply].state.routes.find((route) => route.move === move).path);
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

import { BoardDriver } from "./board";
import { expect, expectOneScreen, phone, post, test } from "./fixtures";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

test("a win offers the next character, and the top one has no next", async ({ page, player: _ }) => {
  const seats = [{ kind: "me" }, { kind: "computer", level: 5 }];
  const { id } = await post(page, "/matches", { game: "checkers", options: { fen: "B:W18:B14" }, seats });
  const board = new BoardDriver(page, { flipped: true });
  await page.goto(`/match/${id}`);
  await expect(page.getByTestId("player-red")).toContainText("Rumble");
  await board.tap(26, 44);
  const next = page.getByRole("button", { name: "Next: Cinder" });
  await expect(next).toBeVisible();
  await expectOneScreen(page);

  await next.click();
  await expect(page.getByTestId("player-red")).toContainText("Cinder");
  await board.tap(26, 44);
  await expect(page.getByRole("button", { name: "Play again" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Next" })).toHaveCount(0);
});

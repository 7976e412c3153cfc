import { expect, register, test } from "./fixtures";
import { winGame } from "./matches";

test.beforeEach(({ page }) => register(page, "Ada"));

test("history is paged, newest first, under the totals", async ({ page }) => {
  for (let i = 1; i <= 23; i++) await winGame(page, `Rival ${i}`);
  await page.goto("/scores");
  await expect(page.getByRole("region", { name: "Checkers" }).getByRole("definition")).toHaveText([
    "23",
    "23",
    "0",
    "0",
  ]);
  const rows = page.locator("tbody tr");
  await expect(rows).toHaveCount(20);
  await expect(rows.first()).toContainText(/Won.*Checkers.*Rival 23.*1 move/);

  await page.getByRole("button", { name: "Older" }).click();
  await expect(rows).toContainText(["Rival 3", "Rival 2", "Rival 1"]);
  await expect(page.getByRole("button", { name: "Older" })).toBeDisabled();
  await page.reload();
  await expect(rows).toHaveCount(3);
  await page.getByRole("button", { name: "Newer" }).click();
  await expect(rows.first()).toContainText("Rival 23");
});

test("Scores says when it is offline, and fills in when the server is back", async ({ page, server }) => {
  await page.goto("/scores");
  await expect(page.getByText("Your trophy shelf is ready")).toBeVisible();
  await page.getByRole("link", { name: "Pick a game" }).click();
  await winGame(page);
  await server.stop();
  await page.getByRole("link", { name: "Scores" }).click();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await server.start();
  await expect(page.locator("tbody tr")).toContainText(["Red"]);
});

import { expect, expectOneScreen, test } from "./fixtures";
import { nearlyWon } from "./matches";

const link = "https://example.org/give?to=parlor";

test("the footer has no donation button unless a link is set", async ({ page, player }) => {
  await page.goto("play");
  await expect(page.getByText(`Logged in as ${player.username}`)).toBeVisible();
  await expect(page.getByRole("contentinfo")).toBeVisible();
  await expect(page.getByRole("link", { name: "Donate" })).toHaveCount(0);
});

test.describe("with a donation link", () => {
  test.use({ settings: { PARLOR_DONATION_URL: link }, viewport: { width: 1280, height: 800 } });

  test("the footer's button leads there, and a game still fits one screen", async ({ page, player: _ }) => {
    await page.goto(`match/${(await nearlyWon(page)).id}`);
    await expect(page.getByTestId("board")).toBeVisible();
    await expect(page.getByRole("contentinfo").getByRole("link", { name: "Donate" })).toHaveAttribute("href", link);
    await expectOneScreen(page);
  });
});

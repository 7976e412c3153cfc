import type { Page } from "@playwright/test";
import { expect, post, test } from "./fixtures";
import { playOn } from "./matches";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("the keyboard skips the header, and lands on each new page", async ({ page }) => {
  await page.goto("/login");
  await expect(page).toHaveTitle("Come in and play! · Parlor");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Name")).toBeFocused();
  await page.getByRole("link", { name: "About" }).press("Enter");
  await expect(page).toHaveTitle("About · Parlor");
  await expect(page.getByRole("main")).toBeFocused();
});

test("a dialog takes the focus and gives it back, and a result takes it for good", async ({ page, player: _ }) => {
  const match = await post(page, "/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "local" }] });
  await playOn(page, await playOn(page, match));
  await page.goto(`match/${match.id}`);
  await button(page, "Resign").press("Enter");
  await expect(button(page, "Cancel")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Resign")).toBeFocused();

  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByTestId("result")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Play again")).toBeFocused();
});

test("the focus of a control that goes moves to the board, and of one disabled stays near", async ({
  page,
  player: _,
}) => {
  const seats = [{ kind: "me" }, { kind: "local" }];
  const { id } = await post(page, "/matches", { game: "checkers", options: { fen: "B:W6,14,32:B2" }, seats });
  await page.goto(`match/${id}`);
  const board = page.getByTestId("board");
  for (const key of "ArrowLeft ArrowLeft ArrowLeft Enter ArrowUp ArrowUp ArrowRight ArrowRight Enter".split(" ")) {
    await board.press(key);
  }
  await button(page, "Start over").press("Enter");
  await expect(board).toBeFocused();

  await page.goto("play/board");
  await button(page, "Clear").press("Enter");
  await button(page, "Undo").press("Enter");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(page.locator("main :focus-visible").getByRole("button", { name: "Undo" })).toBeVisible();
});

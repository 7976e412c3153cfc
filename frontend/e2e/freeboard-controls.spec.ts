import { expect, register, test } from "./fixtures";
import { FreeBoard, hands } from "./freeboard.kit";

test.beforeEach(({ page }) => register(page, "Ada"));

for (const { name, device, take } of hands) {
  test.describe(`with a ${name}`, () => {
    test.use(device);

    test("Remove Checker and Make King sit under New Game, and follow the selection", async ({ page }) => {
      const board = await FreeBoard.open(page, { pointer: await take(page) });
      const [remove, crown] = [board.button("Remove Checker"), board.button("Make King")];
      const above = await board.button("New Game").boundingBox();
      for (const button of [remove, crown]) {
        await expect(button).toBeDisabled();
        const gap = (await button.boundingBox()).y - above.y - above.height;
        expect(gap > 0 && gap < 16).toBe(true);
      }

      await board.tap(40);
      await crown.click();
      await expect(board.checker(40)).toHaveAttribute("src", /red-king/);
      await expect(crown).toBeDisabled();
      await remove.click();
      await expect(board.checker(40)).toHaveCount(0);
      await expect(remove).toBeDisabled();
    });
  });
}

test("each button changes the board, and Undo and Redo retrace them all", async ({ page }) => {
  const board = await FreeBoard.open(page);
  const seen = [await board.position()];
  const press = async (name) => {
    await board.press(name);
    await expect.poll(() => board.position()).not.toEqual(seen.at(-1));
    seen.push(await board.position());
    return Object.values(seen.at(-1)).sort();
  };
  expect(await press("Random Move")).toHaveLength(24);
  expect(await press("Make King")).toContainEqual(expect.stringMatching(/king/));
  expect(await press("Remove Checker")).toHaveLength(23);
  await press("Random Position");
  expect(await press("Clear")).toEqual([]);
  expect(await press("Add Red")).toEqual(["red-piece"]);
  expect(await press("Add Black")).toEqual(["black-piece", "red-piece"]);
  await press("New Game");
  expect(seen.at(-1)).toEqual(seen[0]);

  for (const position of seen.toReversed().slice(1)) {
    await page.keyboard.press("Control+z");
    await expect.poll(() => board.position()).toEqual(position);
  }
  await expect(board.button("Undo")).toBeDisabled();
  for (const position of seen.slice(1)) {
    await board.press("Redo");
    await expect.poll(() => board.position()).toEqual(position);
  }
  await expect(board.button("Redo")).toBeDisabled();
});

test("a move slides, unless the person asks for less motion", async ({ page }) => {
  const board = await FreeBoard.open(page);
  const slidesAfter = (name) =>
    board.button(name).evaluate((button) => {
      button.click();
      return document.querySelector('[data-testid="board"]').getAnimations({ subtree: true }).length;
    });
  expect(await slidesAfter("Random Move")).toBe(1);
  await board.rest();
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await slidesAfter("Random Move")).toBe(0);
});

test("the switches start off, and are remembered", async ({ page }) => {
  const board = await FreeBoard.open(page);
  const names = ["Perspective", "Flip", "Precise grab", "Large board"];
  for (const name of names) {
    await expect(page.getByRole("switch", { name })).not.toBeChecked();
    await board.toggle(name);
  }
  await page.reload();
  for (const name of names) await expect(page.getByRole("switch", { name })).toBeChecked();
});

test("the keyboard moves, crowns, removes, undoes and redoes, and each is spoken", async ({ page }) => {
  const board = await FreeBoard.open(page, { size: 4 });
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await board.button("New Game").focus();
  await type("Shift+Tab");
  await expect(board.surface).toBeFocused();

  await type("ArrowRight", "Enter", "ArrowDown", "Enter", "k");
  await expect(board.checker(5)).toHaveAttribute("src", /black-king/);
  await expect(page.locator("#announcer")).toContainText("Black moved from row 1, column 2 to row 2, column 2.");
  await type("Delete");
  await expect(board.checkers()).toHaveCount(3);
  await type("Control+z");
  await expect(board.checkers("black-king")).toHaveCount(1);
  await type("Control+Shift+z");
  await expect(board.checkers()).toHaveCount(3);
  await type("Tab", "Tab", "Enter");
  await expect(board.checkers()).toHaveCount(4);
});

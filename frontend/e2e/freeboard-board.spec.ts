import { expect, phone, register, test } from "./fixtures";
import { FreeBoard, hands } from "./freeboard.kit";

test.beforeEach(({ page }) => register(page, "Ada"));

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [Math.max(0, scrollWidth - innerWidth), Math.max(0, scrollHeight - innerHeight)];
  });

test.describe("the squares", () => {
  for (const [size, each] of [
    [2, 1],
    [7, 7],
    [8, 12],
    [33, 247],
    [100, 2450],
  ]) {
    test(`${size}×${size} is 400 pixels wide, gray first, seamless, with ${each} checkers a side`, async ({ page }) => {
      const board = await FreeBoard.open(page, { size });
      const box = await board.surface.boundingBox();
      expect(box).toMatchObject({ width: 400, height: 400 });
      await expect(board.checkers("red-piece")).toHaveCount(each);
      await expect(board.checkers("black-piece")).toHaveCount(each);
      const cells = Object.keys(await board.position()).map(Number);
      expect(cells.filter((cell) => (Math.floor(cell / size) + (cell % size)) % 2 === 0)).toEqual([]);

      await board.press("Clear");
      await expect(board.checkers()).toHaveCount(0);
      const line = [...Array(400).keys()].map((x) => ({ x: Math.round(box.x) + x, y: Math.round(box.y) + 2 }));
      const runs = (await board.colorsAt(line)).filter((color, x, all) => color !== all[x - 1]);
      expect(runs).toEqual([...Array(size).keys()].map((column) => (column % 2 ? "green" : "gray")));
    });
  }

  test("any other size gives 8×8 and says why", async ({ page }) => {
    for (const size of ["1", "101", "8.5", "", "<b>big</b>"]) {
      await page.goto(`play/board?size=${encodeURIComponent(size)}`);
      await expect(page.getByRole("alert")).toContainText(`from 2 to 100, not “${size}”`);
      await expect(page.getByTestId("board")).toHaveAccessibleName("Free board, 8 by 8");
    }
  });

  test("the site's own address leads here when it names a size", async ({ page }) => {
    for (const address of ["?size=16", "index.html?size=16"]) {
      await page.goto(address);
      await expect(page.getByTestId("board")).toHaveAccessibleName("Free board, 16 by 16");
    }
  });

  test("the size control changes the board, and each size keeps its position", async ({ page }) => {
    const board = await FreeBoard.open(page);
    await board.drag(40, 33);
    await board.press("More squares");
    await expect(page).toHaveURL(/size=9$/);
    await expect(board.checkers()).toHaveCount(26);

    const field = page.getByLabel("Board size");
    await field.fill("200");
    await field.press("Enter");
    await expect(page.getByRole("alert")).toHaveText("Type a whole number from 2 to 100.");
    await field.fill("8");
    await field.press("Enter");
    await expect(board.checkers()).toHaveCount(24);
    await expect(board.checker(33)).toBeVisible();
  });

  test("the board shrinks only on a narrower screen", async ({ page }) => {
    const board = await FreeBoard.open(page);
    for (const [width, height, side] of [
      [400, 800, 400],
      [800, 360, 400],
      [360, 740, 344],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await board.surface.boundingBox()).toMatchObject({ width: side, height: side });
      expect((await overflow(page))[0]).toBe(0);
    }
  });

  test("Large board fills the window, and is remembered", async ({ page }) => {
    const board = await FreeBoard.open(page);
    await board.toggle("Large board");
    await page.reload();
    const box = await board.surface.boundingBox();
    expect(box.width).toBeGreaterThan(560);
    expect(box.height).toBe(box.width);
    expect(await overflow(page)).toEqual([0, 0]);
  });
});

for (const [name, device] of Object.entries({ phone, desktop: {} })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("the page fits the screen", async ({ page }) => {
      const board = await FreeBoard.open(page);
      await board.tap(40);
      expect(await overflow(page)).toEqual([0, 0]);
    });
  });
}

test("checkers show the four pictures, with pixels to spare for a dense screen", async ({ page }) => {
  const board = await FreeBoard.open(page, { size: 4 });
  for (const cell of [1, 12]) {
    await board.tap(cell);
    await board.press("Make King");
  }
  await expect
    .poll(() => board.position())
    .toEqual({ 1: "black-king", 3: "black-piece", 12: "red-king", 14: "red-piece" });
  const narrowest = () => board.checkers().evaluateAll((all) => Math.min(...all.map((image) => image.naturalWidth)));
  await expect.poll(narrowest).toBeGreaterThanOrEqual(200);
});

for (const { name, device, take } of hands) {
  test.describe(`with a ${name}`, () => {
    test.use(device);

    test("an arrow joins the centres of a move, above the checkers, until the next change", async ({ page }) => {
      const board = await FreeBoard.open(page, { pointer: await take(page) });
      expect(await board.hasArrow()).toBe(false);
      await board.drag(56, 24);
      await board.expectArrow(56, 24);
      await board.tap(1, 32, 24);
      expect(await board.hasArrow()).toBe(true);
      await board.press("Make King");
      expect(await board.hasArrow()).toBe(false);
    });

    test("one checker's square at most is yellow, and never an empty one", async ({ page }) => {
      const board = await FreeBoard.open(page, { pointer: await take(page) });
      await board.tap(1, 40);
      expect(await board.yellowCells()).toEqual([40]);
      await board.tap(33);
      expect(await board.yellowCells()).toEqual([]);
      await board.drag(42, 26);
      expect(await board.yellowCells()).toEqual([26]);
      await board.press("Undo");
      expect(await board.yellowCells()).toEqual([42]);
      await board.press("Remove Checker");
      expect(await board.yellowCells()).toEqual([]);
    });
  });
}

test("no button leaves an empty square yellow", async ({ page }) => {
  const board = await FreeBoard.open(page, { size: 4 });
  for (const name of ["Random Move", "Add Red", "Undo", "Redo", "Random Position", "New Game", "Clear"]) {
    await board.tap(Number(Object.keys(await board.position())[0]));
    await board.press(name);
    const position = await board.position();
    expect(
      (await board.yellowCells()).filter((cell) => !position[cell]),
      name,
    ).toEqual([]);
  }
});

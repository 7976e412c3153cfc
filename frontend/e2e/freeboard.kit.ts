import type { Locator, Page } from "@playwright/test";
import { BoardDriver, finger, mouse, type Point, type Pointer } from "./board";
import { expect, phone } from "./fixtures";

/** The two ways to point, each on its usual screen. */
export const hands = [
  { name: "mouse", device: {}, take: async (page: Page): Promise<Pointer> => mouse(page) },
  { name: "finger", device: phone, take: finger },
];

/** The free board as a person sees it. */
export class FreeBoard extends BoardDriver {
  readonly #page: Page;

  private constructor(page: Page, size: number, pointer?: Pointer) {
    super(page, { size, pointer });
    this.#page = page;
  }

  static async open(page: Page, { size = 8, pointer }: { size?: number; pointer?: Pointer } = {}): Promise<FreeBoard> {
    await page.goto(size === 8 ? "play/board" : `play/board?size=${size}`);
    const board = new FreeBoard(page, size, pointer);
    await expect(board.surface).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    return board;
  }

  button(name: string): Locator {
    return this.#page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Uses a switch, which on a small screen is under More. */
  async toggle(name: string): Promise<void> {
    const folded = await this.button("More").isVisible();
    if (folded) await this.press("More");
    await this.#page.getByRole("switch", { name }).click();
    if (folded) await this.press("Close");
  }

  /** Checkers by their picture's name, such as "red-king", or by its start. */
  checkers(picture = ""): Locator {
    return this.surface.locator(`img[src*="graphics/${picture}"]`);
  }

  /** Each checker's cell and picture, once nothing is moving. */
  async position(): Promise<Record<string, string>> {
    await this.rest();
    return this.checkers().evaluateAll((images) =>
      Object.fromEntries(images.map((image) => [image.dataset.cell, image.src.match(/([a-z-]+)\.png/)[1]])),
    );
  }

  rest(): Promise<void> {
    return this.surface.evaluate(async (surface) => {
      const moving = () => surface.getAnimations({ subtree: true });
      while (moving().length > 0) await Promise.allSettled(moving().map(({ finished }) => finished));
    });
  }

  animations(): Promise<number> {
    return this.surface.evaluate((surface) => surface.getAnimations({ subtree: true }).length);
  }

  /** Where a checker is drawn after the next frame. */
  centre(cell: number): Promise<Point> {
    return this.checker(cell).evaluate(async (image) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { x, y, width, height } = image.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** Waits until the checker of a cell is drawn at a point, by default its square's centre. */
  async expectDrawn(cell: number, at?: Point, within = 0.6): Promise<void> {
    const wanted = at ?? (await this.point(cell));
    const miss = async (): Promise<number> => {
      const { x, y } = await this.centre(cell);
      return Math.hypot(x - wanted.x, y - wanted.y);
    };
    await expect.poll(miss, { intervals: [30] }).toBeLessThan(within);
  }

  /** What is on the screen at each point: "gray", "green", "yellow" or "other". */
  async colorsAt(points: Point[]): Promise<string[]> {
    const [xs, ys] = [points.map(({ x }) => Math.floor(x)), points.map(({ y }) => Math.floor(y))];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const clip = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
    const png = await this.#page.screenshot({ scale: "css", clip });
    return this.#page.evaluate(
      async ({ base64, points }) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
        context.drawImage(image, 0, 0);
        const names = { "217,217,217": "gray", "79,154,139": "green", "255,255,0": "yellow" };
        return points.map(({ x, y }) => names[context.getImageData(x, y, 1, 1).data.slice(0, 3).join()] ?? "other");
      },
      { base64: png.toString("base64"), points: points.map((point) => ({ x: point.x - x, y: point.y - y })) },
    );
  }

  /** The cells of a flat, unflipped board that are yellow in their corner, where no checker reaches. */
  async yellowCells(): Promise<number[]> {
    await this.rest();
    const { x, y, width } = await this.surface.boundingBox();
    const cells = [...Array(this.size ** 2).keys()];
    const side = width / this.size;
    // The arrow is yellow too, and a diagonal one crosses corners.
    const showArrow = (visibility: string): Promise<void> =>
      this.surface.locator("canvas").evaluate((canvas, to) => canvas.style.setProperty("visibility", to), visibility);
    await showArrow("hidden");
    const colors = await this.colorsAt(
      cells.map((cell) => ({ x: x + (cell % this.size) * side + 2, y: y + Math.floor(cell / this.size) * side + 2 })),
    );
    await showArrow("");
    return cells.filter((cell) => colors[cell] === "yellow");
  }

  hasArrow(): Promise<boolean> {
    return this.surface
      .locator("canvas")
      .evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));
  }

  /** Checks on the screen that the arrow covers the line between two centres, and goes past neither. */
  async expectArrow(from: number, to: number): Promise<void> {
    await this.rest();
    const [a, b] = [await this.point(from), await this.point(to)];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const along = (pixels: number): Point => ({
      x: a.x + ((b.x - a.x) * pixels) / length,
      y: a.y + ((b.y - a.y) * pixels) / length,
    });
    const colors = await this.colorsAt([-4, 4, length / 2, length - 6, length + 4].map(along));
    expect(colors.map((color) => color === "yellow")).toEqual([false, true, true, true, false]);
  }
}

import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { interceptActions, move, press, pressInMore, seat } from "./online.kit";
import { tile } from "./play.kit";

const button = (page: Page, name: string) => page.getByRole("button", { name });

test("a double click asks for one match", async ({ page, player: _ }) => {
  const asked = [];
  page.on("request", (request) => request.headers()["idempotency-key"] && asked.push(request.url()));

  await page.goto("play/board");
  await press(page, "Play from here");
  await button(page, "Red moves").dblclick();
  await expect(page.getByTestId("prompt")).toBeVisible();
  expect(asked).toHaveLength(1);

  await page.goto("play");
  await tile(page, "Checkers").dblclick();
  await button(page, "Quick match").dblclick();
  await expect(page.getByRole("region", { name: "Waiting room" })).toBeVisible();
  expect(asked).toHaveLength(2);
  expect((await (await page.request.get("api/v1/matches")).json()).items).toHaveLength(2);
});

test.describe("on the kiosk", () => {
  test.use({ settings: { PARLOR_KIOSK: "on" }, viewport: { width: 1024, height: 768 }, hasTouch: true });

  test("a double tap on a game does not pick the opponent", async ({ page }) => {
    await page.goto("kiosk");
    const { x, y, width, height } = await button(page, "Checkers").boundingBox();
    const place = { x: x + width / 2, y: y + height / 2 };
    const screen = await page.context().newCDPSession(page);
    // The taps carry their own times, so the second is 0.2 s after the first however slowly the next screen comes.
    async function tap(timestamp: number) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [place], timestamp });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
    const start = Date.now() / 1000;
    await tap(start);
    await expect(button(page, "Pip")).toBeVisible();
    const under = await page.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y).closest("button").textContent,
      place,
    );
    expect(under).toBe("A friend");
    await tap(start + 0.2);
    await button(page, "Pip").tap();
    await expect(page.getByRole("img", { name: "Pip" })).toBeVisible();
  });
});

test("an old error gives way to a new request, and goes when the server is back", async ({
  page: ada,
  secondBrowser,
  server,
}) => {
  const bo = await secondBrowser();
  const question = ada.getByTestId("question");
  await ada.clock.install();
  let spoil = false;
  await interceptActions(ada, (action) => (spoil ? { ...action, move: "1-32" } : action));
  await seat([ada, bo], { game: "checkers", rated: false });
  await press(bo, "More");
  await expect(button(bo, "Ask for a takeback")).toBeDisabled();
  await bo.keyboard.press("Escape");
  await move(ada, 11, 15);
  await move(bo, 24, 20);

  spoil = true;
  await move(ada, 8, 11);
  await expect(question).toHaveAttribute("data-tone", "error");
  spoil = false;
  await pressInMore(bo, "Ask for a takeback");
  await expect(question).toContainText("asks for a takeback");
  await press(ada, "No");
  await expect(question).toBeHidden();

  const skipUntil = (check: () => Promise<void>) =>
    expect(() => ada.clock.fastForward(10_000).then(check)).toPass({ intervals: [0] });
  await server.stop("SIGKILL");
  await move(ada, 8, 11);
  await skipUntil(() => expect(question).toContainText("We could not confirm your move", { timeout: 100 }));
  await server.start();
  await skipUntil(() => expect(question).toBeHidden({ timeout: 1_000 }));
});

test("Enter in Connect-X's number of players leads to their names", async ({ page, player: _ }) => {
  await page.goto("play/connectx");
  await expect(page.getByTestId("setup")).toHaveAttribute("data-phase", "options");
  await page.getByRole("spinbutton", { name: "Players" }).fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Name of player 1")).toBeFocused();
  await expect(page.getByLabel("Name of player 3")).toBeVisible();
});

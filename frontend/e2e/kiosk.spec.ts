import type { Page } from "@playwright/test";
import { BoardDriver } from "./board";
import { expect, expectOneScreen, register, test } from "./fixtures";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
/** Off centre, since a quick tap on the spot where the game was picked is half of a double tap, and is ignored. */
const pickRival = (page: Page, name: string) => button(page, name).tap({ position: { x: 20, y: 20 } });
const site = async (page: Page) => (await page.request.get("api/v1/site?kiosk=1")).json();
const guest = async (page: Page): Promise<number | undefined> => (await site(page)).me?.id;

test("a kiosk that is off says what to switch on", async ({ page }) => {
  await page.goto("/kiosk");
  await expect(page.getByText("switch it on under Run the site")).toBeVisible();
});

test.describe("on an upright tablet, with a long name", () => {
  const settings = { PARLOR_KIOSK: "on", PARLOR_SITE_NAME: "Riverside Family Dental Practice" };
  test.use({ settings, viewport: { width: 820, height: 1180 } });

  test("the pictures keep their room", async ({ page }) => {
    await page.goto("kiosk");
    const { width, height } = await page.locator(".kiosk-picture").first().boundingBox();
    expect(width / height).toBeLessThan(3);
  });
});

test.describe("with the kiosk on", () => {
  test.use({
    settings: { PARLOR_KIOSK: "on", PARLOR_SITE_NAME: "Smile Street", PARLOR_BASE_PATH: "/games" },
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
  });

  test("each child is a fresh guest, gone after idling or a reload, and the owner stays", async ({ page, player }) => {
    await page.clock.install();
    await page.goto("kiosk");
    await expect(page.getByRole("heading", { name: "Smile Street" })).toBeVisible();
    await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "/games/kiosk.webmanifest");
    const pages = await page.evaluate(() => history.length);
    await button(page, "Connect Four").tap();
    await pickRival(page, "Pip");
    await page.getByRole("button", { name: "Column 4," }).click();
    await expect(page.getByTestId("token")).toHaveCount(2);
    await expect(page.locator("a, input, textarea")).toHaveCount(0);
    await expectOneScreen(page);
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    const first = await guest(page);
    expect(first).toBeGreaterThan(player.id);

    const stillThere = page.getByRole("button", { name: "Still there?" });
    await page.clock.fastForward(76_000);
    await stillThere.tap();
    await expect(stillThere).toBeHidden();
    await page.clock.fastForward(76_000);
    await expect(stillThere).toBeVisible();
    expect(await guest(page)).toBe(first);
    await page.clock.fastForward(16_000);
    await expect.poll(() => guest(page)).toBeUndefined();

    await button(page, "Checkers").tap();
    await pickRival(page, "A friend");
    await expect(page.getByRole("img", { name: "To play: You" })).toBeVisible();
    expect(await guest(page)).toBeGreaterThan(first ?? Number.NaN);
    await page.reload();
    await expect(button(page, "Checkers")).toBeVisible();
    await expect.poll(() => guest(page)).toBeUndefined();

    expect(await page.evaluate(() => [history.length, localStorage.length])).toEqual([pages, 0]);
    await button(page, "Checkers").tap();
    await expect(button(page, "Pip")).toBeVisible();
    await page.goto("about:blank");
    await expect.poll(() => guest(page)).toBeUndefined();
    expect(await (await page.request.get("api/v1/me")).json()).toMatchObject({ id: player.id });
  });

  test("a child plays checkers in their own language, which does not stay for the next", async ({ page }) => {
    await page.clock.install();
    await page.goto("kiosk");
    for (const name of ["English", "Español"]) await button(page, name).tap();
    await button(page, "Damas").tap();
    await pickRival(page, "Un amigo");
    await new BoardDriver(page, { flipped: true }).tap(17, 24);
    await expect(page.getByRole("img", { name: "Le toca a: Rojo" })).toBeVisible();
    await button(page, "Inicio").tap();
    await expect(button(page, "Checkers")).toBeVisible();
    expect(await guest(page)).toBeUndefined();

    for (const name of ["English", "Español"]) await button(page, name).tap();
    await expect(button(page, "Damas")).toBeVisible();
    await page.clock.fastForward(61_000);
    await expect(button(page, "Checkers")).toBeVisible();
  });

  test("a link opens it with no page to go back to", async ({ page, server }) => {
    async function expectNoWayBack(name: string | RegExp) {
      const [kiosk] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name }).tap()]);
      await expect(button(kiosk, "Checkers")).toBeVisible();
      expect(await kiosk.evaluate(() => history.length)).toBe(1);
      await kiosk.close();
    }
    await page.goto("login");
    await expectNoWayBack("Open the kiosk");
    server.command("admin", "grant", (await register(page, "Ada")).username);
    await page.goto("admin/settings");
    await expectNoWayBack(/kiosk$/);
  });

  test("left alone, it sees its guest out and mends itself when the server is back", async ({ page, server }) => {
    await page.clock.install();
    await page.goto("kiosk");
    await button(page, "Connect Four").tap();
    await expect(button(page, "Pip")).toBeVisible();
    await server.stop();
    await pickRival(page, "Pip");
    await expect(button(page, "Try again")).toBeVisible();
    await page.route("**/assets/*", (route) => route.abort());
    await server.start();

    // The match is made unasked, but the board's script is lost, which only a fresh page can mend.
    await page.waitForEvent("requestfailed", (request) => request.url().includes("/assets/"));
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(button(page, "Home")).toBeVisible();
    await server.stop();
    await page.unrouteAll();
    await page.clock.fastForward(76_000);
    await expect(page.getByRole("button", { name: "Still there?" })).toBeVisible();
    await page.clock.fastForward(16_000);
    await expect(button(page, "Checkers")).toBeVisible();

    await Promise.all([page.waitForEvent("load"), server.start()]);
    expect(await guest(page)).toBeUndefined();
    await button(page, "Connect Four").tap();
    await pickRival(page, "Pip");
    await expect(page.getByRole("button", { name: "Column 4," })).toBeVisible();
  });

  test("brushing that could not be handed in is counted before its guest goes", async ({ page }) => {
    test.slow();
    await page.route("**/actions", (route) => route.abort());
    await page.goto("kiosk");
    await button(page, "Whack-a-Plaque").tap();
    await page.locator(".plaque-hole").nth(4).tap();
    for (let i = 0; i < 32; i++) {
      await page.waitForFunction(() => document.querySelector("[data-testid=plaque]"));
      await page.getByTestId("plaque").tap();
    }
    await expect(page.getByText("All clean!")).toBeVisible();
    await button(page, "Home").tap();
    await page.goto("about:blank");
    await page.unrouteAll();
    await page.goto("kiosk");
    await expect.poll(() => site(page)).toMatchObject({ teeth: 32, me: null });
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});

import english from "../languages/en.json" with { type: "json" };
import { expectAccessible, pointerOnly, smallTargets } from "./access.kit";
import { expect, phone, register, test } from "./fixtures";
import * as legs from "./tour.kit";

test.use({ settings: { PARLOR_KIOSK: "on" } });

/**
 * Logs an error for whatever moves in a page before it is first pressed. The browser's own rule, which excuses half a
 * second after each press, would depend on the machine's speed.
 */
function logLayoutShifts(): void {
  const observer = new PerformanceObserver((shifts) => {
    for (const { sources } of shifts.getEntries()) {
      const moved = sources.map(({ node }) => node?.cloneNode().outerHTML ?? node?.textContent);
      console.error(`layout shift: ${moved.join(", ")}`);
    }
  });
  observer.observe({ type: "layout-shift" });
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, () => observer.disconnect(), true);
}

for (const [name, leg] of Object.entries(legs)) {
  test(`the ${name} tour: each stop passes axe, fits the screen and logs no error`, async ({
    secondBrowser,
    server,
  }) => {
    test.slow();
    const onPhone = leg !== legs.wideScreen;
    const page = await secondBrowser({ ...(onPhone && phone), reducedMotion: "reduce" });
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.addInitScript(logLayoutShifts);

    for await (const stop of leg({ page, other: secondBrowser, server })) {
      await test.step(stop, async () => {
        expect.soft(errors.splice(0), "console errors and layout shifts").toEqual([]);
        const text = await page.locator("html").textContent();
        const keys = Object.keys(english).filter((key) => text?.includes(key));
        expect.soft(keys, "keys shown in place of their messages").toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect.soft(width, "the page's width").toBeLessThanOrEqual(page.viewportSize().width);
        if (onPhone) expect.soft(await smallTargets(page), "touch targets under 44 px").toEqual([]);
        expect.soft(await pointerOnly(page), "controls that the keyboard cannot reach").toEqual([]);
        await expectAccessible(page);
      });
    }
  });
}

test("nothing moves when a long name arrives after the page is drawn", async ({ secondBrowser }) => {
  const page = await secondBrowser(phone);
  await register(page, "W".repeat(24));
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.addInitScript(logLayoutShifts);
  const twoFrames = () =>
    page.evaluate(() => new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r))));
  await page.route("**/api/v1/site", async (route) => {
    await page.locator(".header-name").waitFor();
    await twoFrames();
    await route.continue();
  });
  await page.goto("/account");
  await expect(page.getByRole("button", { name: "Change password" })).toBeVisible();
  await twoFrames();
  expect(errors).toEqual([]);
});

import { expectAccessible, smallTargets } from "./access.kit";
import { expect, phone, test } from "./fixtures";
import * as legs from "./tour.kit";

test.use({ settings: { PARLOR_KIOSK: "on" } });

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

    for await (const stop of leg({ page, other: secondBrowser, server })) {
      await test.step(stop, async () => {
        expect.soft(errors.splice(0), "console errors").toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect.soft(width, "the page's width").toBeLessThanOrEqual(page.viewportSize().width);
        if (onPhone) expect.soft(await smallTargets(page), "touch targets under 44 px").toEqual([]);
        await expectAccessible(page);
      });
    }
  });
}

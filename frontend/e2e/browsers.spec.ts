import type { Page } from "@playwright/test";
import { expect, post, test } from "./fixtures";
import { playOn } from "./matches";
import { seat } from "./online.kit";

/** Does to the page what Chrome's translation does, now and as the page changes. Its other language is CAPITALS. */
async function translate(page: Page): Promise<void> {
  await page.evaluate(() => {
    function replaceTexts(): void {
      const untranslated = "body *:not(font, option, svg *, noscript)";
      for (const element of document.querySelectorAll<HTMLElement>(untranslated)) {
        for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
          const font = document.createElement("font");
          font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
          element.insertBefore(font, text);
          element.removeChild(text);
        }
      }
    }
    replaceTexts();
    new MutationObserver(() => setTimeout(replaceTexts)).observe(document.body, { subtree: true, childList: true });
  });
}

test("a page that the browser translates keeps its clocks running and plays on", async ({ page, secondBrowser }) => {
  const rival = await secondBrowser();
  const id = await seat([page, rival], { game: "checkers", clock: { seconds: 600, increment: 0 } });
  await expect(page.getByTestId("prompt")).toBeVisible();
  await translate(page);

  // Each move puts an icon before one clock's text and takes it from the other's.
  let match = await (await page.request.get(`api/v1/matches/${id}`)).json();
  for (let moves = 0; moves < 3; moves++) match = await playOn([page, rival][match.turn], match);
  const clock = page.locator("[role=timer][data-running=true]");
  await expect(clock).toHaveText(/^9:5\d$/);
  await expect(clock).not.toHaveText(await clock.textContent());
  await expect(clock).toHaveText(/^9:\d\d$/);

  await post(rival, `/matches/${id}/actions`, { version: match.version, type: "resign" });
  await expect(page.getByTestId("result")).toContainText("RESIGNED");
  await page.getByTestId("result").getByRole("link", { name: "Scores" }).click();
  await expect(page.getByRole("main")).toContainText("REPLAY");
});

test("a browser that is too old is told so in every language, and a new one is not", async ({ page }) => {
  await page.goto("login");
  await expect(page.getByLabel("Password", { exact: true })).toBeVisible();
  await expect(page.getByText("too old")).toBeHidden();

  await page.addInitScript(() => {
    CSS.supports = (condition: string) => !condition.includes(":has");
  });
  await page.goto("match/any");
  await expect(page.getByRole("alert")).toContainText(/too old.*Firefox 121.*\p{sc=Arabic}.*demasiado antiguo/su);
  await expect(page.getByRole("main")).toHaveCount(0);
});

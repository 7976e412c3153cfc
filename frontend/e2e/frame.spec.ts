import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, phone, register, test } from "./fixtures";
import { nearlyWon, winGame } from "./matches";

test("in a game on a phone the header folds into a menu, which remembers the mute", async ({ secondBrowser }) => {
  const page = await secondBrowser(phone);
  await register(page, "Ada");
  await page.goto(`/match/${(await nearlyWon(page)).id}`);
  await expect(page.getByTestId("notice")).toBeVisible();
  await expect(page.getByRole("link", { name: "Scores" })).toBeHidden();
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("switch", { name: "Sound" }).tap();
  await page.getByRole("link", { name: "Account" }).tap();
  await expect(page).toHaveURL("/account");
  await page.reload();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
});

test("the site works where storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await register(page, "Ada");
  await page.goto("/account");
  await page.getByRole("switch", { name: "Sound" }).click();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
});

/** Keeps About's script from the page that is open now. Once loaded afresh, the page gets it. */
async function withholdAbout(page: Page) {
  let reloaded = false;
  page.on("request", (request) => {
    reloaded ||= request.isNavigationRequest();
  });
  // Lazy scripts are named by their hash, so About's is known by a message that only it shows.
  const assets = new URL("../../server/built/dist/assets/", import.meta.url);
  const script = readdirSync(assets).find(
    (name) => name.endsWith(".js") && readFileSync(new URL(name, assets), "utf8").includes("about.welcome"),
  );
  await page.route(`**/assets/${script}`, (route) => (reloaded ? route.continue() : route.fulfill({ status: 404 })));
}

test("a tab left open across an upgrade loads the new site", async ({ page }) => {
  // The old page names its script differently, and the chunk that it asks for has gone.
  await page.goto("/login");
  await page.locator("script[type=module]").evaluate((script) => script.setAttribute("src", "./assets/old.js"));
  await withholdAbout(page);
  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByText("Welcome to Parlor")).toBeVisible();
  await expect(page.locator("script[src$='old.js']")).toHaveCount(0);
});

test("a page that cannot be fetched offers another try", async ({ page }) => {
  await page.goto("/login");
  await withholdAbout(page);
  await page.getByRole("link", { name: "About" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Welcome to Parlor")).toBeVisible();
});

test("a page that is opened while the site is down waits for it, and then loads by itself", async ({
  page,
  server,
}) => {
  await page.goto("/login");
  await page.locator("script[type=module]").evaluate((script) => script.setAttribute("src", "./assets/old.js"));
  // The page's question stays unanswered, since one that it asked just as the server came back would find the "upgrade".
  await page.route(server.url, (route) => route.abort());
  await server.stop();
  const asked = page.waitForEvent("requestfailed", (request) => request.url() === server.url);
  await page.getByRole("link", { name: "About" }).click();
  await asked;
  await expect(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await server.start();
  await expect(page.getByText("Welcome to Parlor")).toBeVisible();
});

test.describe("under a base path and another name", () => {
  test.use({ settings: { PARLOR_BASE_PATH: "/games", PARLOR_SITE_NAME: "Tom & <Jo>" } });

  test("pages, requests and the socket all stay under it", async ({ page, server }) => {
    await page.goto("scores");
    await expect(page).toHaveURL(`${server.url}login?next=%2Fscores`);
    await expect(page.getByRole("link", { name: "Tom & <Jo>" })).toBeVisible();
    await register(page, "Ada");
    await page.reload();
    await expect(page).toHaveURL(`${server.url}scores`);
    await expect(page.getByText("Your trophy shelf is ready")).toBeVisible();
    await winGame(page);
    await expect(page.getByTestId("notice")).toContainText("Ada");
  });
});

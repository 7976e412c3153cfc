import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { expect, phone, post, register, test } from "./fixtures";
import { playOn, winGame } from "./matches";

test.beforeEach(({ page }) => register(page, "Ada"));

test("Scores says when it is offline, and fills in when the server is back", async ({ page, server }) => {
  await page.goto("/scores");
  await expect(page.getByText("Your trophy shelf is ready")).toBeVisible();
  await page.getByRole("link", { name: "Pick a game" }).click();
  await winGame(page);
  await server.stop();
  await page.getByRole("link", { name: "Scores" }).click();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await server.start();
  await expect(page.locator("tbody tr")).toContainText(["Red"]);
});

async function downloadWorkbook(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  const parts = unzipSync(await readFile(await file.path()));
  const read = (part: string) => new TextDecoder().decode(parts[`xl/${part}.xml`]);
  const texts = [...read("sharedStrings").matchAll(/<t\b[^>]*>(.*?)<\/t>/g)].map(([, text]) => text);
  return { texts, rowCount: read("worksheets/sheet1").split("<row ").length - 1, cells: read("worksheets/sheet1") };
}

test.describe("in Madrid", () => {
  test.use({ locale: "es-ES", timezoneId: "Europe/Madrid" });

  test("a long history is saved in Spanish with names as text, and a failed download says why", async ({ page }) => {
    await winGame(page, "=1+1");
    const { items } = await (await page.request.get("/api/v1/scores")).json();
    await page.goto("/scores");
    await expect(page.locator("tbody tr")).toHaveCount(1);
    // So many rows are compressed by a worker, which the content security policy must allow.
    const many = Array(1_000).fill({ ...items[0], finishedAt: "2026-07-01T22:00:00Z" });
    await page.route("**/scores?limit=100", (route) => route.fulfill({ json: { items: many, next: null } }));
    const { texts, rowCount, cells } = await downloadWorkbook(page, "Descargar para Excel");
    expect(texts).toEqual(expect.arrayContaining(["Fecha", "Damas", "Victoria", "=1+1"]));
    expect(rowCount).toBe(1_001);
    expect(cells).not.toContain("<f>");
    expect(cells).toContain("<v>46205</v>"); // Excel's number for the midnight that begins 2 July 2026.

    await page.route("**/scores/pdn*", (route) =>
      route.fulfill({ status: 429, json: { code: "rate_limited", detail: "" } }),
    );
    await page.getByRole("button", { name: "Mis partidas en PDN" }).click();
    await expect(page.getByRole("alert")).toContainText("muchas descargas");
  });
});

/** Plays a rated game of checkers through the API. */
async function beat(winner: Page, loser: Page) {
  const { id } = await post(winner, "/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
  const joined = await post(loser, `/matches/${id}/join`, {});
  const { version } = await playOn(loser, await playOn(winner, joined));
  await post(loser, `/matches/${id}/actions`, { version, type: "resign" });
  return id;
}

test.describe("after a win and a loss against Ben, and a game at one screen", () => {
  test.use(phone);
  let lost: string;

  test.beforeEach(async ({ page, secondBrowser }) => {
    const ben = await secondBrowser();
    await register(ben, "Ben");
    await beat(page, ben);
    lost = await beat(ben, page);
    await winGame(page);
    await page.goto("/scores");
  });

  test("a rival leads to a history whose filters outlast a reload and shape the export", async ({ page }) => {
    const rows = page.locator("tbody tr");
    await page.getByRole("link", { name: "Rivals" }).click();
    await page.getByRole("link", { name: /Ben.*Won 1.*Drawn 0.*Lost 1/ }).click();
    await expect(rows).toHaveText([/Lost.*1433 -229.*English/, /Won.*1662 \+162.*English/]);
    await expect(rows.first()).toBeInViewport();

    await page.getByLabel("Result").selectOption("Lost");
    await page.reload();
    await expect(rows).toHaveCount(1);
    await expect(rows.getByRole("link", { name: "Replay" })).toHaveAttribute("href", `/replay/${lost}`);
    const { texts, rowCount } = await downloadWorkbook(page, "Download for Excel");
    expect(texts).toEqual(expect.arrayContaining(["Lost", "Ben", "Rated"]));
    expect(rowCount).toBe(2);

    await page.getByLabel("Kind", { exact: true }).selectOption("Unrated");
    await page.getByRole("button", { name: "Show all games" }).click();
    await expect(rows).toHaveCount(3);
  });
});

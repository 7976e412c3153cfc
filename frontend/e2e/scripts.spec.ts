import type { Locator, Page } from "@playwright/test";
import { misfitsOn } from "./fit.kit";
import { expect, phone, post, register, test } from "./fixtures";
import { winGame } from "./matches";

test.use({ ...phone, reducedMotion: "reduce" });

/** The fonts that the page has fetched for letters that are not Latin. */
async function otherFonts(page: Page): Promise<string[]> {
  await page.evaluate(() => document.fonts.ready);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(fetched.flatMap((name) => /-(arabic|cyrillic|hebrew)-/.exec(name)?.[1] ?? []))].sort();
}

/** Puts pieces of an element's text in the order in which they are drawn, from the left. */
function fromTheLeft(element: Locator, pieces: string[]): Promise<string[]> {
  return element.evaluate((node, pieces) => {
    function leftOf(piece: string): number {
      const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
      while (!texts.nextNode().textContent.includes(piece));
      const start = texts.currentNode.textContent.indexOf(piece);
      const range = document.createRange();
      range.setStart(texts.currentNode, start);
      range.setEnd(texts.currentNode, start + piece.length);
      return range.getBoundingClientRect().left;
    }
    return pieces.sort((a, b) => leftOf(a) - leftOf(b));
  }, pieces);
}

test("a script's font is fetched only once its letters are shown", async ({ page }) => {
  await page.goto("login");
  await expect(page.getByLabel("Password", { exact: true })).toBeVisible();
  expect(await otherFonts(page)).toEqual([]);
  await page.getByLabel("Name").fill("Ваня");
  await expect.poll(() => otherFonts(page)).toEqual(["cyrillic"]);
  await page.getByRole("button", { name: "English" }).click();
  await expect.poll(() => otherFonts(page)).toEqual(["arabic", "cyrillic"]);
});

test("in Arabic the page is mirrored, and a board, a Latin name and a result are not", async ({ page, player: _ }) => {
  const { id } = await winGame(page, "Ana G.");
  await page.goto(`match/${id}?language=ar`);
  await expect(page.getByTestId("result")).toHaveCSS("direction", "rtl");
  await expect(page.getByTestId("board")).toHaveCSS("direction", "ltr");
  expect(await fromTheLeft(page.getByText("Ana G.").first(), [".", "Ana"])).toEqual(["Ana", "."]);

  const players = [{ name: "عمر" }, { name: "Bo" }];
  const event = await post(page, "/tournaments", { name: "Cup", game: "checkers", format: "round_robin", players });
  const { pairings } = await post(page, `/tournaments/${event.id}/rounds`, { round: 1 });
  const winner = pairings[0].players.indexOf(event.players[0].id);
  await page.request.put(`api/v1/tournaments/${event.id}/pairings/${pairings[0].id}/result`, { data: { winner } });
  await page.goto(`tournaments/${event.id}?tab=boards&language=ar`);
  const row = page.locator(".board-row");
  const order = ["عمر", "Bo"];
  expect(await fromTheLeft(row, ["–", ...order])).toEqual([order[winner], "–", order[1 - winner]]);
  expect(await fromTheLeft(row.locator(".board-outcome"), ["0", "1"])).toEqual(winner ? ["0", "1"] : ["1", "0"]);

  // In a sentence the names run from the right, and their figures follow them.
  await page.goto(`tournaments/${event.id}?tab=changes&language=ar`);
  const line = page.locator(".tournament-log li", { hasText: "–" });
  const [leftName] = await fromTheLeft(line, order);
  const [leftFigure] = await fromTheLeft(line, ["0", "1"]);
  expect(leftFigure).toBe(leftName === "عمر" ? "1" : "0");
});

test("a mirrored card keeps its code clear of its QR code", async ({ page, player: _ }) => {
  const { id } = await post(page, "/groups", { name: "Room 4" });
  await post(page, `/groups/${id}/players`, { list: "ليلى" });
  await page.goto(`groups/${id}/cards?language=ar`);
  const code = await page.locator(".login-card > code").boundingBox();
  const square = await page.locator(".login-card > svg").boundingBox();
  expect(code.x).toBeGreaterThanOrEqual(square.x + square.width);
});

const longNames = ["Maximiliano Fernández", "Guadalupe Villanueva"];

test("the longest words and names fit the tightest pages", async ({ page, player: _, secondBrowser }) => {
  const won = await winGame(page);
  const rival = await secondBrowser();
  await register(rival, "Maximiliano_Fernandez");
  const left = await post(page, "/matches", { game: "connectx", seats: [{ kind: "me" }, { kind: "open" }] });
  const { version } = await post(rival, `/matches/${left.id}/join`, {});
  await post(rival, `/matches/${left.id}/actions`, { version, type: "abort" });
  const family = await post(page, "/groups", { name: "Home", kind: "family" });
  await post(page, `/groups/${family.id}/players`, { list: longNames.join("\n") });

  for (const [path, last] of [
    ["play?language=pt", ".awaited-ended"],
    ["play/board?language=ru", "[data-testid=board]"],
    ["play/connectx?language=nl", "[type=submit]"],
    [`match/${won.id}?language=nl`, "[data-testid=result]"],
    ["learn/puzzles/daily/english?language=es", "[data-testid=board]"],
    ["brush?language=fr", ".brushers"],
  ]) {
    await page.goto(path);
    await page.locator(last).waitFor();
    await page.evaluate(() => document.fonts.ready);
    const screens = [[320, 568] as const, [568, 280] as const];
    expect.soft(await misfitsOn(page, screens), path).toEqual([]);
  }
  // The row of brushers scrolls, so nothing in it counts as a misfit.
  const spills = (names: Element[]) => names.map((name) => name.scrollWidth > name.parentElement.clientWidth);
  expect(await page.locator(".brushers-name").evaluateAll(spills)).not.toContain(true);
});

test("a projector keeps all of a long name within its row", async ({ page, player: _ }) => {
  const players = [...longNames, "WOLFESCHLEGELSTEINHAUSEN-BERGERDORFF, HUBERT BLAINE"].map((name) => ({ name }));
  const { id } = await post(page, "/tournaments", { name: "Cup", game: "checkers", format: "swiss", players });
  await post(page, `/tournaments/${id}/rounds`, { round: 1 });
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`tournaments/${id}/projector`);
  const names = page.locator(".projector-row bdi");
  await expect(names).toHaveCount(6);
  const tallerThanRow = (all: HTMLElement[]) =>
    all.filter((name) => name.offsetHeight > name.closest("li").offsetHeight).map((name) => name.textContent);
  await expect.poll(() => names.evaluateAll(tallerThanRow)).toEqual([]);
  expect(await misfitsOn(page, [[1024, 768]])).toEqual([]);
});

test("the main links have their pictures in one row on the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("login?language=fr");
  const links = page.getByRole("navigation");
  await expect(links.locator(".icon:visible")).toHaveCount(5);
  expect((await links.boundingBox()).height).toBe(44);
});

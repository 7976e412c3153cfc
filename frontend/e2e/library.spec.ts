import { readFile, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./access.kit";
import { BoardDriver } from "./board";
import { expect, expectOneScreen, phone, post, test } from "./fixtures";

const annotated = `[Event "Café night at the club"] [Black "Ada"] [White "<b>Bo</b>"] [Result "1-0"]
1. 11-15! {The <i>usual</i> start.} 22-18 (1... 23-19 {Quieter.} 2. 8-11 (2. 9-14 27-23) 22-17) 2. 15x22 25x18 1-0
`;
const broken = `[Event "Slip"] [GameType "21"]
1. 11-15 22-13 *
`;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const current = (page: Page) => page.getByRole("region", { name: "Moves" }).locator("[aria-current=true]");
const rows = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("link");

async function choose(page: Page, buffer: Buffer) {
  // Playwright takes seconds to hand over a large buffer, and no time to hand over a path.
  const path = test.info().outputPath("club.pdn");
  await writeFile(path, buffer);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles(path);
}

async function download(page: Page, name: string) {
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFile(await (await saved).path(), "utf8");
}

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ player: _ }) => {});

test("a file's games are listed, a bad one is explained, and the file can be deleted", async ({ page }) => {
  await page.goto("learn/analysis");
  await page.getByRole("link", { name: "Library" }).click();
  await choose(page, Buffer.from(annotated + broken, "latin1"));
  await expect(rows(page)).toContainText(["Ada – <b>Bo</b>Café night"]);
  await expect(page.getByText("English rules, inferred")).toBeVisible();

  await button(page, "1 refused").click();
  await expect(page.getByRole("dialog")).toContainText(/Game 2, line 4, move .*22-13.*The rules don’t allow/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  // The list of files is slow, and shows the new import as over. Whatever was read before that found no games yet.
  let importing = true;
  await page.route("**/library/games*", (route) =>
    importing ? route.fulfill({ json: { items: [] } }) : route.continue(),
  );
  await page.route("**/library/files", async (route) => {
    const files = async () => (await page.request.get("api/v1/library/files")).json();
    await expect.poll(files).toMatchObject({ items: [{ status: "done" }] });
    importing = false;
    await route.continue();
  });
  await button(page, "Change rules").click();
  await page.getByRole("button", { name: /^Pool/ }).click();
  await expect(rows(page).first()).toContainText("Pool");
  await page.unrouteAll({ behavior: "wait" });

  await button(page, "Delete club.pdn").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("heading", { name: "Your shelf is empty" })).toBeVisible();
});

test("a dropped file is paged and searched, and Back returns to the same page", async ({ page }) => {
  await page.goto("/library");
  await expect(button(page, "Choose a file")).toBeVisible();
  const text = Array.from({ length: 25 }, (_, i) => `[Event "Round r${i + 1}x"]\n1. 11-15 *\n`).join("");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "rounds.pdn"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await button(page, "Next page").click();
  await page.getByRole("link", { name: "r25x" }).click();
  await expect(page.getByTestId("board")).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toHaveCount(5);
  await page.getByRole("searchbox").pressSequentially("round R7X");
  await expect(rows(page)).toHaveText([/r7x/]);
});

test("a file over the limit is refused without being sent", async ({ page }) => {
  const { maxFileBytes } = await (await page.request.get("api/v1/library/files")).json();
  const methods = new Set<string>();
  page.on("request", (request) => methods.add(request.method()));
  await page.goto("/library");
  await choose(page, Buffer.alloc(maxFileBytes + 1));
  await expect(page.getByRole("alert")).toContainText("club.pdn was not imported. A file may be up to");
  expect([...methods]).toEqual(["GET"]);
});

test("a pasted game's variations are entered and left by tap and by key", async ({ page }) => {
  await page.goto("/library");
  await button(page, "Paste PDN").click();
  await page.getByLabel("PDN text").fill(annotated);
  await button(page, "Import").click();
  await rows(page).click();
  const board = new BoardDriver(page);
  await expect(page.getByRole("heading", { name: "Ada won" })).toBeVisible();
  await button(page, "Next move").click();
  await expect(current(page)).toHaveText("1. 11-15!");
  await expect(page.getByRole("paragraph").filter({ hasText: "The <i>usual</i> start." })).toBeInViewport({ ratio: 1 });

  for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(current(page)).toHaveText("2. 9-14");
  await expect(board.checker(37)).toHaveAttribute("src", /red/);
  await expect(board.checker(35)).toHaveCount(0);
  await expect(page).toHaveURL(/\?line=2#3$/);
  await page.reload();
  await expect(current(page)).toHaveText("2. 9-14");
  await expectOneScreen(page);
  await page.keyboard.press("Escape");
  await expect(current(page)).toHaveText("1… 22-18");
  await expect(board.checker(35)).toHaveAttribute("src", /red/);

  const place = await page.getByTestId("board").boundingBox();
  await button(page, "1… 23-19").tap();
  await expect(current(page)).toHaveText("1… 23-19");
  expect(await page.getByTestId("board").boundingBox()).toEqual(place);
  await button(page, "Main line").tap();
  await expect(current(page)).toHaveText("1… 22-18");
  await button(page, "More").click();
  expect(await download(page, "Download PDN")).toContain("Quieter.");
});

for (const [variant, move, fen] of [
  ["international", "32-28", /^B:W28,31,33,.*:B1,2,/],
  ["russian", "c3-d4", /^B:Wd4,a3,e3,.*:Bb8,/],
] as const) {
  test(`a played ${variant} game is downloaded, and played on from the position shown`, async ({ page }) => {
    const seats = [{ kind: "me" }, { kind: "local" }];
    const { id, version } = await post(page, "/matches", { game: "checkers", options: { variant }, seats });
    await post(page, `/matches/${id}/actions`, { version, type: "move", move });
    await post(page, `/matches/${id}/actions`, { version: version + 1, type: "resign", seat: 1 });
    await page.goto("/scores");
    expect(await download(page, "My games as PDN")).toContain(move);

    await page.goto(`/replay/${id}#1`);
    await expect(page.getByRole("paragraph").filter({ hasText: new RegExp(variant, "i") })).toBeVisible();
    await expectOneScreen(page);
    await button(page, "More").click();
    await expect(page.getByLabel("This position as FEN")).toHaveValue(fen);
    if (variant === "russian") await expectAccessible(page);
    expect(await download(page, "Download PDN")).toContain(move);
    await button(page, "Play from here").click();
    await expect(page).toHaveURL(/\/match\//);
    const next = await (await page.request.get(page.url().replace("/match/", "/api/v1/matches/"))).json();
    expect(next).toMatchObject({ turn: 1, options: { variant } });
  });
}

import type { Page } from "@playwright/test";
import { expectUsable } from "./access.kit";
import { expect, phone, post, test } from "./fixtures";
import { move } from "./online.kit";

test.use({ ...phone, reducedMotion: "reduce", timezoneId: "America/Lima" });

const firstNames = ["Ana", "Ben", "Chloé", "Dev", "Emma", "Femi"];
const lastNames = ["Abara", "Berg", "Costa", "Díaz", "Evans"];
const register = lastNames.flatMap((last) => firstNames.map((first) => `${last}\t${first}`));

async function sheetsOf(page: Page, format: string): Promise<number | undefined> {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test("a teacher's first lesson: from a pasted list to cards, live boards and the table", async ({
  page,
  player: _,
  secondBrowser,
}) => {
  test.slow();
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  await page.goto("account");
  await link("Go to groups").click();
  await page.getByRole("radio", { name: "Class" }).check();
  await page.getByLabel("Name of the group").fill("Class 3B");
  await expectUsable(page);
  await page.getByRole("button", { name: "Make the class" }).click();

  await page.getByLabel("Names", { exact: true }).fill(["Last name\tFirst name", ...register].join("\n"));
  await expect(page.getByRole("button", { name: "Add 30 players" })).toBeEnabled();
  await expectUsable(page);
  await page.getByRole("button", { name: "Add 30 players" }).dblclick();

  await expect(page.getByRole("article")).toHaveCount(30);
  await expect(page.getByRole("note")).toContainText("works only on this computer");
  await expectUsable(page);
  for (const format of ["A4", "Letter"]) expect(await sheetsOf(page, format), format).toBe(3);
  const codeOf = (name: string) => page.getByRole("article", { name }).locator("code").innerText();
  const [anasCode, bensCode] = [await codeOf("Ana Abara"), await codeOf("Ben Berg")];
  await link("See who is on").click();

  const ana = await secondBrowser(phone);
  await ana.goto("login");
  await ana.getByRole("link", { name: "I have a card" }).click();
  await ana.getByLabel("The code on your card").fill(anasCode.toLowerCase().replaceAll("-", ""));
  await expectUsable(ana);
  await ana.getByRole("button", { name: "Go!" }).click();
  await expect(ana.getByRole("heading", { level: 1 })).toContainText("Ana Abara");
  const ben = await secondBrowser();
  await ben.goto(`card#${bensCode}`);
  await ben.getByRole("main").getByRole("link", { name: "Play" }).click();
  await expect(page.getByRole("heading", { name: "2 of 30 are on" })).toBeVisible();

  const { id } = await post(ana, "/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
  await post(ben, `/matches/${id}/join`, {});
  await ana.goto(`match/${id}`);
  const board = page.getByTestId("live-board");
  await expect(board.locator("[data-turn=true]")).toContainText("Ana Abara");
  await move(ana, 11, 15);
  await expect(board.locator("[data-turn=true]")).toContainText("Ben Berg");
  await expectUsable(page);
  await post(ana, `/matches/${id}/actions`, { version: 2, type: "resign" });

  await link("Results").click();
  await page.getByRole("button", { name: "Won" }).click();
  await expect(page.getByRole("row").nth(1).locator("th, td")).toContainText(["Ben Berg", "1", "1", "0", "0"]);
  await expectUsable(page);
  for (const format of ["A4", "Letter"]) expect(await sheetsOf(page, format), format).toBe(1);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toMatch(/ \d{4}-\d\d-\d\d\.xlsx$/);

  await link("Practice").click();
  await page.getByRole("button", { name: "Set puzzles" }).click();
  await page.getByRole("button", { name: "Set for everyone" }).click();
  await expect(page.getByText("Done by 0 of 30")).toBeVisible();
  await expectUsable(page);

  await link("Players").click();
  await page.getByRole("button", { name: "Ben Berg" }).click();
  await expectUsable(page);
  await page.getByRole("button", { name: "Replace a lost card" }).click();
  await page.getByRole("button", { name: "Make a new card" }).click();
  await expect(page.getByRole("article")).toHaveCount(1);
  expect(await codeOf("Ben Berg")).not.toBe(bensCode);
  await expect(ben.getByText("You have a new card")).toBeVisible();
});

import { expect, expectOneScreen, phone, post, test } from "./fixtures";
import { nearlyWon, winGame } from "./matches";

test.use({ ...phone, locale: "es-MX" });

test("a Spanish browser gets Spanish words, facts and errors, until it chooses English", async ({ page }) => {
  await page.goto("login");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  const { items } = await (await page.request.get("api/v1/facts?language=es")).json();
  const fact = await page.getByRole("region", { name: "Curiosidad dental" }).getByRole("paragraph").textContent();
  expect(items).toContainEqual({ text: fact });
  await page.getByLabel("Nombre").fill("Nadie");
  await page.getByLabel("Contraseña", { exact: true }).fill("no-es-esta-clave");
  await page.getByRole("button", { name: "Entrar" }).click();
  await expect(page.getByRole("alert")).toContainText("El nombre y la contraseña no coinciden.");

  for (const name of ["Español", "English"]) await page.getByRole("button", { name }).click();
  await expect(page.getByRole("heading", { name: "Come in and play!" })).toBeVisible();
  await page.goto("about");
  await expect(page.getByRole("heading", { name: "Welcome to Parlor" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("every game fits a phone in Spanish, and a match goes on after a switch", async ({ page, player: _ }) => {
  const seats = [{ kind: "me" }, { kind: "local" }];
  const connectX = await post(page, "/matches", { game: "connectx", options: {}, seats });
  const checkers = await nearlyWon(page);
  for (const [path, words] of [
    ["play/board", "Tú pones las reglas."],
    ["play/plaque", "¡Los dientes tienen placa!"],
    [`match/${connectX.id}`, "Ronda 1"],
    [`match/${checkers.id}`, "¡Las negras deben saltar!"],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(words);
    await expectOneScreen(page);
  }

  for (const name of ["Menú", "Español", "English"]) await page.getByRole("button", { name }).click();
  await expect(page.getByRole("main")).toContainText("Black must jump!");
});

test("a page fetches only its own language, and a switch needs no reload", async ({ page, player: _ }) => {
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").flatMap(({ name }) => /\/(\w+-(?:first|rest))-/.exec(name)?.[1] ?? []),
    );
  await page.goto(`match/${(await winGame(page)).id}`);
  await expect(page.getByTestId("result")).toContainText("¡Gana Ada!");
  expect(await fetched()).toEqual(["es-first", "es-rest"]);

  for (const name of ["Menú", "Español", "English"]) await page.getByRole("button", { name }).click();
  await expect(page.getByTestId("result")).toContainText("Ada wins!");
  await expect(page).toHaveTitle("Checkers · Parlor");
  // A reload would have emptied the list.
  expect((await fetched()).sort()).toEqual(["en-first", "en-rest", "es-first", "es-rest"]);
});

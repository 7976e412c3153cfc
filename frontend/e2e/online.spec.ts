import type { Page } from "@playwright/test";
import { expectAccessible } from "./access.kit";
import { BoardDriver } from "./board";
import { expect, expectOneScreen, phone, post, register, test } from "./fixtures";
import { at, cable, interceptActions, move, press, pressInMore, seat } from "./online.kit";

const timed = { game: "checkers", clock: { seconds: 300, increment: 2 } };
const strip = (page: Page) => page.getByTestId("strip");
const question = (page: Page) => page.getByTestId("question");
const moves = (page: Page) => page.locator(".table-side .checkers-moves li span");
const checker = (page: Page, square: number) => new BoardDriver(page).checker(at(square));
const clock = (page: Page, color: string) => page.getByTestId(`player-${color}`).getByRole("timer");
const drop = (page: Page, column: number) => page.getByRole("button", { name: `Column ${column},` }).click();

test("two play checkers with a clock, talk, make offers and both press Rematch", async ({ page, secondBrowser }) => {
  test.slow();
  const [ada, bo] = [page, await secondBrowser(phone)];
  const id = await seat([ada, bo], timed);
  await expect(ada.getByTestId("player-red")).toContainText("Here");
  await expect(strip(ada)).toContainText(/Rated · 5\+2First move within [12]:/);
  await expect(ada.getByRole("button", { name: "Hint" })).toHaveCount(0);
  await expect(bo).toHaveTitle(/^Checkers/);
  await move(ada, 11, 15);
  await move(bo, 24, 20);
  await expect(clock(bo, "black")).toHaveText(/4:5\d/);
  await expect(clock(bo, "red")).toHaveText("5:00");
  const place = await bo.getByTestId("board").boundingBox();

  await press(ada, "Say");
  await press(ada, "Good luck!");
  await expect(bo.getByTestId("player-black").getByTestId("bubble")).toHaveText("Good luck!");
  await pressInMore(ada, "Offer a draw");
  await expect(question(bo)).toContainText("offers a draw");
  expect(await bo.getByTestId("board").boundingBox()).toEqual(place);
  await expectOneScreen(bo);
  await press(bo, "No");
  await expect(strip(ada)).toContainText("declined");

  await pressInMore(bo, "Ask for a takeback");
  await press(bo, "Ask");
  await expect(question(ada)).toContainText("unrated");
  await press(ada, "Yes");
  for (const player of [ada, bo]) await expect(checker(player, 24)).toBeVisible();
  await expect(strip(bo)).toContainText(/unrated/i);
  await expect(ada.getByTestId("bubble")).toBeHidden();
  await expectAccessible(ada);

  await press(bo, "Resign");
  await press(bo, "Resign");
  await expect(ada.getByRole("link", { name: "Replay" })).toHaveAttribute("href", `/replay/${id}`);
  await expectOneScreen(bo);
  await Promise.all([press(ada, "Rematch"), press(bo, "Rematch")]);
  await expect(ada).not.toHaveURL(new RegExp(id));
  await expect(bo).toHaveURL(ada.url());
  await move(bo, 9, 13);
  await expect(checker(ada, 13)).toBeVisible();
  await ada.goBack();
  await expect(ada.getByRole("link", { name: "Next game" })).toBeVisible();
  await expect(bo.getByTestId("player-red")).toContainText("Away");
});

test("five play Connect-X, and go on when one leaves", async ({ page, secondBrowser }) => {
  test.slow();
  const pages = [page];
  while (pages.length < 5) pages.push(await secondBrowser(phone));
  const [ada, bo, cyrus, dee, eli] = pages;
  await seat(pages, { game: "connectx", options: { connect: 2, winsNeeded: 1, firstSeat: 0 } });
  await expect(eli.getByTestId("presence")).toHaveText(["Here", "Here", "Here", "Here", "You"]);
  await drop(ada, 1);
  await drop(bo, 3);
  await press(cyrus, "Leave");
  await press(cyrus, "Leave");
  await expect(strip(eli)).toContainText("Cyrus left");
  await expect(strip(cyrus)).toContainText("You left");
  await drop(dee, 5);
  await drop(eli, 7);
  await expectOneScreen(eli);
  await drop(ada, 1);
  for (const player of pages) await expect(player.getByTestId("result")).toContainText("Ada wins!");
  await press(ada, "Rematch");
  await expect(eli.getByTestId("result")).toContainText("Ada wants a rematch");
  await expectOneScreen(eli);
});

test("a silent cut is shown, and a move made during it is played once", async ({ page, secondBrowser, server }) => {
  const line = await cable(server.url);
  try {
    const [ada, bo] = [page, await secondBrowser({ baseURL: line.url })];
    await seat([ada, bo], timed);
    await move(ada, 11, 15);
    await move(bo, 24, 20);
    await move(ada, 8, 11);
    await expect(checker(bo, 11)).toBeVisible();
    await expect(clock(bo, "red")).toHaveAttribute("data-running", "true");
    line.cut();
    await move(bo, 28, 24);
    await expect(checker(bo, 24)).toBeVisible();
    await expect(clock(bo, "red")).toHaveAttribute("data-running", "false");
    await expect(strip(bo)).toContainText("Offline: reconnect within 0:", { timeout: 20_000 });
    await expect(ada.getByTestId("player-red")).toContainText("Away", { timeout: 20_000 });
    line.mend();
    for (const player of [ada, bo]) await expect(moves(player)).toHaveText(["11-15", "24-20", "8-11", "28-24"]);
    await expect(strip(bo)).not.toContainText("Offline");
  } finally {
    line.close();
  }
});

test("players, a second tab and a watcher all recover from a killed server", async ({
  page,
  secondBrowser,
  server,
}) => {
  const [ada, bo, watcher] = [page, await secondBrowser(), await secondBrowser()];
  const id = await seat([ada, bo], { game: "connectx", options: { firstSeat: 0 } });
  await register(watcher, "Wyn");
  const tab = await bo.context().newPage();
  for (const other of [watcher, tab]) await other.goto(`match/${id}`);
  await expect(strip(watcher)).toContainText("You are watching");
  await expect(watcher.locator(".table-controls").getByRole("button")).toHaveText(["More"]);
  await drop(ada, 1);
  await expect(bo.getByTestId("token")).toHaveCount(1);
  await server.stop("SIGKILL");
  await drop(bo, 2);
  await expect(bo.getByTestId("prompt")).toContainText("Still saving");
  await expect(strip(ada)).toContainText("Offline");
  await server.start();
  await drop(ada, 3);
  // Until it has reconnected, the tab still shows Bo's first turn, and a move made on that position is refused.
  await expect(tab.getByTestId("token")).toHaveCount(3);
  await drop(tab, 4);
  for (const screen of [ada, bo, tab, watcher]) await expect(screen.getByTestId("token")).toHaveCount(4);
});

test("a tab that missed a takeback and another move wakes to the true position", async ({ page, player }) => {
  const setup = { game: "checkers", seats: [{ kind: "me", name: player.username }, { kind: "local" }] };
  let match = await post(page, "/matches", setup);
  async function act(action: object) {
    match = await post(page, `/matches/${match.id}/actions`, { version: match.version, ...action });
  }
  let asleep = false;
  await page.routeWebSocket(/\/ws$/, (tab) => tab.connectToServer().onMessage((text) => asleep || tab.send(text)));
  await act({ type: "move", move: "11-15" });
  await page.goto(`match/${match.id}`);
  await expect(checker(page, 15)).toBeVisible();
  asleep = true;
  await act({ type: "offer_takeback" });
  await act({ type: "move", move: "9-13" });
  asleep = false;
  await expect(checker(page, 13)).toBeVisible();
  await expect(checker(page, 15)).toBeHidden();
});

test("a low clock shows tenths, and a move that the flag beats is explained", async ({ page, secondBrowser }) => {
  const [ada, bo] = [page, await secondBrowser()];
  let late = false;
  await interceptActions(ada, async (action) => {
    if (late) await expect(bo.getByTestId("result")).toBeVisible();
    return action;
  });
  await seat([ada, bo], { game: "checkers", clock: { seconds: 6, increment: 0 } });
  await move(ada, 11, 15);
  await expect(moves(ada)).toHaveCount(1);
  late = true;
  await move(bo, 24, 20);
  await move(ada, 8, 11);
  await expect(clock(bo, "black")).toHaveText(/0:0[0-5]\.\d/);
  await expect(ada.getByTestId("result")).toContainText("Your move came too late");
  await expect(checker(ada, 8)).toBeVisible();
});

test("a game is aborted before its first move, and its rematch claimed from one who left", async ({
  page,
  secondBrowser,
}) => {
  test.slow();
  const [ada, bo] = [page, await secondBrowser()];
  await seat([ada, bo], { game: "checkers", clock: { seconds: 120, increment: 0 } });
  await press(bo, "Abort");
  await press(bo, "Abort");
  await expect(ada.getByTestId("result")).toContainText("called off");
  for (const player of [ada, bo]) await press(player, "Rematch");
  await move(bo, 11, 15);
  await move(ada, 24, 20);
  await expect(moves(bo)).toHaveCount(2);
  await bo.close();
  await expect(strip(ada)).toContainText(/0:[23]\d for Bo to come back/);
  await ada.getByRole("button", { name: "Claim the win" }).click({ timeout: 60_000 });
  await expect(ada.getByTestId("result")).toContainText("Ada wins!Your opponent stayed away too long");
  await expect(ada.getByTestId("player-black").getByTestId("rating")).toContainText(/1500\?-\d+/);
  await ada.setViewportSize(phone.viewport);
  await expect(ada.getByTestId("result").getByText(/^\+\d+$/)).toBeVisible();
});

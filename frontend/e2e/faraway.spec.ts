import { expect, password, phone, post, register, test } from "./fixtures";
import { move, press, pressInMore, seat } from "./online.kit";
import { option, tile } from "./play.kit";

test("a past opponent is challenged during a game, and plays with days for each move", async ({
  page,
  secondBrowser,
}) => {
  const bo = await secondBrowser({ ...phone, timezoneId: "Asia/Tokyo" });
  const first = await seat([page, bo], { game: "checkers" });
  await post(bo, `/matches/${first}/actions`, { version: 1, type: "resign" });
  const practice = await post(bo, "/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "local" }] });
  await bo.goto(`match/${practice.id}`);

  await page.goto("play");
  await tile(page, "Checkers").click();
  await page.getByLabel("Clock").selectOption({ label: "3 days a move" });
  await option(page, "Challenge").click();
  await press(page, "Bo");
  await expect(page.getByRole("complementary")).toContainText("Waiting for Bo to answer");

  const card = bo.getByRole("complementary");
  await expect(card).toContainText("Ada challenges you!");
  await expect(async () => {
    const [over, board] = [await card.boundingBox(), await bo.getByTestId("board").boundingBox()];
    expect(over && board && over.y + over.height <= board.y).toBe(true);
  }).toPass();
  await press(bo, "See");
  await press(bo, "Play");
  await expect(page).toHaveURL(/\/match\//);
  await expect(bo).toHaveURL(page.url());

  const { expiry } = await (await page.request.get(page.url().replace("/match/", "/api/v1/matches/"))).json();
  const inTokyo = new Date(expiry.at).toLocaleString("en-US", { timeZone: "Asia/Tokyo", timeStyle: "short" });
  await expect(bo.getByTestId("strip")).toContainText(inTokyo);
  await page.goto("scores");
  await expect.poll(async () => (await (await page.request.get("api/v1/lobby/mine")).json()).challenges).toEqual([]);
});

test("a guest moves a game to another browser, and then into their account", async ({ page, secondBrowser }) => {
  const [chat, other] = [await secondBrowser(phone), await secondBrowser()];
  await register(other, "Bo");
  await other.context().clearCookies();
  await register(page, "Ada");
  const { id } = await post(page, "/matches", { game: "checkers", seats: [{ kind: "open" }, { kind: "me" }] });
  await page.goto(`match/${id}`);
  await chat.goto(`match/${id}`);
  await press(chat, "Join as a guest");
  await pressInMore(chat, "Play on another device");

  await other.goto(await chat.getByLabel("Link that logs you in").inputValue());
  await expect(other.getByRole("button", { name: "Carry on here" })).toBeVisible();
  await other.reload();
  await press(other, "Carry on here");
  await expect(other).toHaveURL(`/match/${id}`);
  await expect(chat.getByText("This code is used up")).toBeVisible();

  await press(other, "More");
  await other.getByRole("link", { name: "Log in to my account" }).click();
  await other.getByLabel("Name").fill("Bo");
  await other.getByLabel("Password", { exact: true }).fill(password);
  await press(other, "Log in");
  await expect(page.getByTestId("player-black")).toContainText("Bo");
  await move(other, 11, 15);
  await expect(page).toHaveTitle(/^Your turn/);
  await expect(chat.getByText("Your guest games have moved into an account")).toBeVisible();
});

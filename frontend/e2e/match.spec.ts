import { BoardDriver } from "./board";
import { expect, post, register, test } from "./fixtures";
import { nearlyWon, playOn } from "./matches";
import { at } from "./online.kit";

test.beforeEach(({ page }) => register(page, "Ada"));

test("a heartbeat mends a lost push, and a late push does not turn the match back", async ({ page }) => {
  const match = await nearlyWon(page);
  let push: (message: object) => void = () => {};
  await page.routeWebSocket(/\/ws$/, (browser) => {
    push = (message) => browser.send(JSON.stringify(message));
    browser.connectToServer().onMessage((text) => JSON.parse(String(text)).type === "match" || browser.send(text));
  });
  await page.goto(`/match/${match.id}`);
  await expect(page.getByTestId("board")).toBeVisible();
  await playOn(page, match);
  await expect(page.getByTestId("result")).toBeVisible();

  push({ type: "match", match });
  push({ type: "win", number: 99, user: "Afterwards", game: "checkers", others: 0 });
  await expect(page.getByTestId("notice")).toContainText("Afterwards");
  expect(await page.getByTestId("result").isVisible()).toBe(true);
});

test("a move goes over the socket, and counts once if the socket is lost before or after the server has it", async ({
  page,
}) => {
  const match = await post(page, "/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "local" }] });
  const posted: string[] = [];
  page.on("request", (request) => request.url().endsWith("/actions") && posted.push(request.postDataJSON().move));
  let watching = false;
  await page.routeWebSocket(/\/ws$/, (browser) => {
    const server = browser.connectToServer();
    function lose() {
      watching = false;
      void browser.close();
    }
    browser.onMessage((text) => (JSON.parse(String(text)).action?.version === 1 ? lose() : server.send(text)));
    server.onMessage((text) => {
      const push = JSON.parse(String(text));
      if (push.ref && push.match.version === 3) return lose();
      browser.send(text);
      if (push.type === "presence") watching = true;
    });
  });
  await page.goto(`/match/${match.id}`);

  const board = new BoardDriver(page, { flipped: true });
  const played = ["11-15", "24-20", "8-11", "28-24"];
  for (const [ply, move] of played.entries()) {
    await expect.poll(() => watching).toBe(true);
    await expect(page.getByTestId("prompt")).toContainText(ply % 2 ? "Red" : "Black");
    await board.tap(...move.split("-").map((square) => at(Number(square))));
    await expect(page.locator(".table-side .checkers-moves li span")).toHaveText(played.slice(0, ply + 1));
  }
  expect(posted).toEqual(["24-20", "8-11"]);
  expect((await (await page.request.get(`api/v1/matches/${match.id}`)).json()).version).toBe(4);
});

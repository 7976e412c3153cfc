import { expect, register, test } from "./fixtures";
import { winGame } from "./matches";

test("a visitor hears of a win at once, and a later one sees it too", async ({ page, player, secondBrowser }) => {
  const visitor = await secondBrowser();
  const connected = visitor.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await visitor.goto("/about");
  await connected;
  await expect(visitor.getByTestId("notice")).toContainText("No wins yet");
  // With no way to ask, the visitor can only learn of it from the push.
  await visitor.route("**/api/v1/site", (route) => route.abort());

  await winGame(page);
  await expect(visitor.getByTestId("notice")).toContainText(player.username);

  const latecomer = await secondBrowser();
  await latecomer.goto("/login");
  await expect(latecomer.getByTestId("notice")).toContainText(player.username);
});

test("the line shows that the server is down, and wins again when it is back", async ({ page, player, server }) => {
  const notice = page.getByTestId("notice");
  await page.goto("/play");
  await expect(notice).toContainText("No wins yet");
  await server.stop();
  await expect(notice).toContainText("Connection lost");
  await server.start();
  await expect(notice).toContainText("No wins yet");
  await winGame(page);
  await expect(notice).toContainText(player.username);
});

test("a heartbeat mends a lost push, and unknown messages are ignored", async ({ page, secondBrowser }) => {
  await page.routeWebSocket(/\/ws$/, (browser) => {
    browser.connectToServer().onMessage((text) => {
      browser.send(JSON.parse(String(text)).type === "win" ? '{"type":"from-a-newer-server"}' : text);
    });
  });
  await page.goto("/about");
  await expect(page.getByTestId("notice")).toContainText("No wins yet");

  const winner = await secondBrowser();
  await register(winner, "Bo");
  await winGame(winner);
  await expect(page.getByTestId("notice")).toContainText("Bo");
});

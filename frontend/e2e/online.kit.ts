import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Page } from "@playwright/test";
import { BoardDriver } from "./board";
import { expect, post, register } from "./fixtures";

const names = ["Ada", "Bo", "Cyrus", "Dee", "Eli"];

/** Registers a player on each page, seats them in order, and opens the match on all of them. */
export async function seat(pages: Page[], setup: object) {
  for (const [number, page] of pages.entries()) await register(page, names[number]);
  const seats = pages.map((_, number) => ({ kind: number === 0 ? "me" : "open" }));
  const { id } = await post(pages[0], "/matches", { ...setup, seats });
  for (const page of pages.slice(1)) await post(page, `/matches/${id}/join`, {});
  for (const page of pages) await page.goto(`match/${id}`);
  return id;
}

/** The cell of a numbered square. */
export const at = (square: number) => 2 * square - 1 - (Math.floor((square - 1) / 4) % 2);

/** Waits for the page's turn, then taps out a move. Black has the lower numbers, and sits at the bottom of its own board. */
export async function move(page: Page, from: number, to: number) {
  await expect(page).toHaveTitle(/^Your turn/);
  await new BoardDriver(page, { flipped: from < to }).tap(at(from), at(to));
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();

export async function pressInMore(page: Page, name: string) {
  await press(page, "More");
  await press(page, name);
}

/** Passes each action of a page through `meddle`, whether it goes over the socket or as a request. Call it before the page loads. */
export async function interceptActions(page: Page, meddle: (action: object) => object | Promise<object>) {
  await page.route("**/actions", async (route) => {
    await route.continue({ postData: await meddle(route.request().postDataJSON()) });
  });
  await page.routeWebSocket(/\/ws$/, (browser) => {
    const server = browser.connectToServer();
    browser.onMessage(async (text) => {
      const command = JSON.parse(String(text));
      if (command.type === "act") command.action = await meddle(command.action);
      server.send(JSON.stringify(command));
    });
  });
}

/** A way to the server that can be cut as a real network is: nothing is closed, and nothing gets through. */
export async function cable(serverUrl: string) {
  const sockets = new Set<Socket>();
  let cut = false;
  const relay = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => cut || to.write(data));
      from.on("close", () => cut || to.destroy());
      from.on("error", () => from.destroy());
    }
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  function reset() {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    cut() {
      cut = true;
    },
    mend() {
      reset();
      cut = false;
    },
    close() {
      reset();
      relay.close();
    },
  };
}

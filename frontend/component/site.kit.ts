import "@testing-library/jest-dom/vitest";
import nodeConsole from "node:console";
import { cleanup, configure, render, screen, waitFor, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { Window } from "happy-dom";
import { createElement } from "react";
import { afterAll, afterEach, beforeEach, expect, vi } from "vitest";
import { freePort, Server } from "../e2e/server";
import type { Action } from "../src/session/types";

// The real pages talk to the real binary, in a DOM that has no layout. What needs one is tested in ../e2e.

const port = await freePort();
happyDOM.setURL(`http://127.0.0.1:${port}/`);
// A browser that asks for less motion is not kept waiting by animations.
happyDOM.settings.device.prefersReducedMotion = "reduce";
document.head.innerHTML = '<base href="/"><title>Parlor</title>';
// happy-dom logs every refused request there, and many tests ask for one. React's warnings go to Vitest's own console.
nodeConsole.error = () => {};
// No stylesheet is loaded, so queries by role can skip their slow check of whether an element is hidden.
configure({ asyncUtilTimeout: 10_000, defaultHidden: true });

// These read the page's address as they load.
const { App } = await import("../src/app/App");
const { cache } = await import("../src/session/cache");
const { socket } = await import("../src/session/live");
const { soundOn } = await import("../src/features/sound/sound");
const { startLanguage } = await import("../src/lib/language");
await startLanguage(() => expect.fail("The catalogue did not load."));
// This DOM has no audio.
soundOn.set(false);

export const password = "purple-otter-skates";
export const user = userEvent.setup({ delay: null });

/** Every test has a fresh one. */
export let server: Server;

/** Replaces the test's server by one with these PARLOR_ variables. */
export async function serveWith(settings: Record<string, string>): Promise<void> {
  await server?.discard();
  server = new Server(port, settings);
  await server.start();
}

beforeEach(async () => {
  await serveWith({});
  // Until the last test's server had gone, a late answer from it could still store something.
  localStorage.clear();
  sessionStorage.clear();
});
afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});
afterAll(async () => {
  socket.drop();
  await server.discard();
});

/** Shows a page with an empty query cache and a new socket, as loading it would. Preferences stay in memory. */
export function open(path: string, state: unknown = null): void {
  cleanup();
  cache.clear();
  document.body.innerHTML = '<div id="announcer" data-testid="announcer"></div>';
  history.replaceState(state, "", path);
  socket.open();
  socket.heardAt = 0;
  render(createElement(App));
}

export const address = (): string => location.pathname + location.search + location.hash;

export const reload = (): void => open(address(), history.state);

type Browser = Pick<typeof window, "fetch" | "WebSocket">;

/** Someone who uses the API under /api/v1. Each request must succeed. */
class Person {
  readonly #browser: Browser;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  get(path: string) {
    return this.#send(path, {});
  }

  put(path: string, data: object) {
    return this.post(path, data, "PUT");
  }

  post(path: string, data: object, method = "POST") {
    return this.#send(path, {
      method,
      body: JSON.stringify(data),
      headers: { "Content-Type": "application/json" },
    });
  }

  register(username: string) {
    return this.post("/accounts", { username, password });
  }

  /** Opens a socket, and so is on the site until the test's server stops. */
  connect(): Promise<Event> {
    const wire = new this.#browser.WebSocket(`${server.url.replace("http", "ws")}api/v1/ws`);
    return new Promise((resolve) => wire.addEventListener("open", resolve));
  }

  /** Acts at whatever version the match has reached. A string is a move. */
  async act(id: string, ...actions: (string | object)[]): Promise<void> {
    for (const action of actions) {
      const { version } = await this.get(`/matches/${id}`);
      const body = typeof action === "string" ? { type: "move", move: action } : action;
      await this.post(`/matches/${id}/actions`, { version, ...body });
    }
  }

  /** Plays a lesson's step to its end, by its hints. */
  async finishStep(lesson: string, step: string): Promise<void> {
    const path = `/lessons/${lesson}/steps/${step}`;
    for (let { position, hint } = await this.get(path); hint; ) {
      const answer = await this.post(path, { moves: [...position.moves, hint] });
      [position, hint] = [answer.positions[1], answer.hint];
    }
  }

  async #send(path: string, init: RequestInit) {
    const answer = await this.#browser.fetch(`${server.url}api/v1${path}`, init);
    const body = answer.status === 204 ? undefined : await answer.json();
    expect(answer.ok, JSON.stringify(body)).toBe(true);
    return body;
  }
}

/** Shares the page's login. */
export const me = new Person(window);

/** Registers someone who has cookies of their own. */
export async function someoneElse(username: string): Promise<Person> {
  const person = new Person(new Window({ url: server.url }));
  await person.register(username);
  return person;
}

/** What changes before this is pushed to nobody. */
const socketOpen = () => waitFor(() => expect(socket.heardAt).toBeGreaterThan(0));

export const oneScreen = [{ kind: "me" }, { kind: "local" }];

/** Makes a match, by default for two at one screen, and shows its page. */
export async function openMatch(game: string, options: object = {}, seats: object[] = oneScreen): Promise<string> {
  const { id } = await me.post("/matches", { game, options, seats });
  open(`/match/${id}`);
  await screen.findByTestId("prompt");
  await socketOpen();
  return id;
}

/** Waits for the page to go to a match, and gives that match as the server has it. */
export async function matchOnPage() {
  await waitFor(() => expect(address()).toMatch(/^\/match\//));
  return me.get(address().replace("/match/", "/matches/"));
}

export const dialog = () => document.querySelector<HTMLElement>("dialog[open]");

/** Looks in the open dialog if there is one, since nothing else can be reached then. */
const reachable = () => within(dialog() ?? document.body);

export const button = (name: string | RegExp): HTMLElement => reachable().getByRole("button", { name });

/** Clicks each button in turn, once it is there and takes a press. A push may show a change before its answer does. */
export async function press(...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    await waitFor(() => {
      expect(button(name)).toBeEnabled();
      expect(button(name)).not.toHaveAttribute("aria-disabled", "true");
    });
    await user.click(button(name));
  }
}

export async function follow(name: string | RegExp): Promise<void> {
  await user.click(await screen.findByRole("link", { name }));
}

/** Replaces what the field with this label holds. */
export async function fill(label: string, text: string): Promise<void> {
  const field = await waitFor(() => reachable().getByLabelText(label, { selector: "input, textarea" }));
  await user.clear(field);
  if (text) await user.paste(text);
}

/** Waits until the element with a test id, or else the whole page, holds some text. */
export function see(text: string | RegExp, testId?: string): Promise<void> {
  return waitFor(() => expect(testId ? screen.getByTestId(testId) : document.body).toHaveTextContent(text));
}

export const textsOf = (selector: string): string[] =>
  [...document.querySelectorAll(selector)].map((element) => element.textContent);

/** Lets `meddle` stand in for the page's next request to a path that ends so. `send` passes a request on. */
export function intercept(ending: string, meddle: (request: Request, send: typeof fetch) => Promise<Response>): void {
  const send = window.fetch;
  const spy = vi.spyOn(window, "fetch").mockImplementation((request, init) => {
    if (!(request instanceof Request && new URL(request.url).pathname.endsWith(ending))) return send(request, init);
    spy.mockRestore();
    return meddle(request, send);
  });
}

type Act = (action: Action) => ReturnType<typeof socket.act>;

/** Once the page's socket is open, lets `meddle` stand in for the next action on it. `send` passes an action on. */
export async function interceptAction(meddle: (action: Action, send: Act) => ReturnType<Act>): Promise<void> {
  await socketOpen();
  const spy = vi.spyOn(socket, "act").mockImplementation((id, action) => {
    spy.mockRestore();
    return meddle(action, (passed) => socket.act(id, passed));
  });
}

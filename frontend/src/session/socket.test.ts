import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Socket } from "./socket";

/** Stands in for the network, which a test must be able to silence without closing. */
class Wire {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor() {
    wires.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  accept() {
    this.readyState = Wire.OPEN;
    this.onopen?.();
    return this;
  }
  push(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

const heartbeat = { type: "heartbeat", notice: 0, versions: {} };
let wires: Wire[];
let heard: unknown[];
let socket: Socket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Wire);
  wires = [];
  heard = [];
  socket = new Socket("ws://site.invalid", (push) => heard.push(push));
  socket.open();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("heartbeats keep a connection up, and nine seconds of silence end it", () => {
  wires[0].accept();
  for (let i = 0; i < 5; i++) {
    vi.advanceTimersByTime(4_000);
    wires[0].push(heartbeat);
  }
  vi.advanceTimersByTime(8_999);
  expect(socket.status).toBe("up");
  vi.advanceTimersByTime(1);
  expect(socket.status).toBe("down");
  vi.advanceTimersByTime(400);
  expect(wires).toHaveLength(2);
});

test("waits grow with each failure, up to five seconds", () => {
  for (const longest of [400, 800, 1_600, 3_200, 5_000, 5_000]) {
    const failedAt = Date.now();
    wires.at(-1).onclose();
    vi.advanceTimersToNextTimer();
    expect(Date.now() - failedAt).toBeGreaterThanOrEqual(longest / 2);
    expect(Date.now() - failedAt).toBeLessThanOrEqual(longest);
  }
  expect(wires).toHaveLength(7);
});

test("a new connection is told of the matches that are still watched", () => {
  wires[0].accept();
  socket.watch("kept");
  socket.watch("kept")();
  socket.watch("left")();
  expect(wires[0].sent.map(({ type, id }) => `${type} ${id}`)).toEqual(["watch kept", "watch left", "unwatch left"]);
  socket.open();
  expect(wires[1].accept().sent).toEqual([{ type: "watch", id: "kept" }]);
});

test("waking leaves a good connection alone, and replaces one that slept", () => {
  wires[0].accept();
  socket.wake();
  expect(wires).toHaveLength(1);
  vi.setSystemTime(Date.now() + 60_000);
  socket.wake();
  expect(wires).toHaveLength(2);
  expect(socket.status).toBe("down");
});

test("a connection that was replaced is closed and no longer heard", () => {
  socket.open();
  wires[0].accept().push(heartbeat);
  expect(wires[0].readyState).toBe(3);
  expect(heard).toEqual([]);
});

const resign = { type: "resign", version: 3 } as const;

test("each action gets the answer that has its reference", async () => {
  wires[0].accept();
  const answers = [socket.act("a", resign), socket.act("b", resign)];
  const [first, second] = wires[0].sent;
  expect(first).toEqual({ type: "act", id: "a", ref: expect.any(Number), action: resign });
  wires[0].push({ type: "match", match: { id: "a" } });
  wires[0].push({ type: "problem", ref: second.ref });
  wires[0].push({ type: "match", ref: first.ref });
  expect(await Promise.all(answers)).toEqual([
    { type: "match", ref: first.ref },
    { type: "problem", ref: second.ref },
  ]);
});

test("an action has no answer while connecting, after two seconds of silence, or once the connection is lost", async () => {
  expect(await socket.act("a", resign)).toBeUndefined();
  expect(wires[0].accept().sent).toEqual([]);

  const unheard = socket.act("a", resign);
  vi.advanceTimersByTime(2_000);
  expect(await unheard).toBeUndefined();

  const lost = socket.act("a", resign);
  wires[0].onclose();
  expect(await lost).toBeUndefined();
});

// Carries a checker round a full 32×32 free board with the CPU slowed four times, and prints the frame rate and what a
// frame costs. The rate needs a quiet machine. The costs are CPU time, from a trace of a second lap.
import { setTimeout as pause } from "node:timers/promises";
import type { CDPSession, Page } from "@playwright/test";
import type { Point } from "../../frontend/e2e/board";
import { phone, register, test } from "../../frontend/e2e/fixtures";
import { FreeBoard } from "../../frontend/e2e/freeboard.kit";

const size = 32;
const slowdown = 4;
const lapMs = 5_000;
const inputMs = 8;

const scenes = [
  { name: "mouse", device: {} },
  { name: "mouse, large board in perspective", device: {}, switches: ["large", "perspective"] },
  { name: "finger", device: { ...phone, deviceScaleFactor: 2 } },
];

type Move = (to: Point) => Promise<unknown>;

async function pickUp(session: CDPSession, at: Point, touch: boolean): Promise<Move> {
  if (touch) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at] });
    return (to) => session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  }
  const held = { button: "left", buttons: 1 } as const;
  await session.send("Input.dispatchMouseEvent", { type: "mousePressed", clickCount: 1, ...held, ...at });
  return (to) => session.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...held, ...to });
}

/** Moves in circles, without waiting for the page, as a hand would. Gives the milliseconds that each frame took. */
async function lap(page: Page, move: Move, centre: Point, radius: number): Promise<number[]> {
  const frames = page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
  }, lapMs);
  const moves = [];
  for (const end = performance.now() + lapMs; performance.now() < end; await pause(inputMs)) {
    const angle = performance.now() / 200;
    moves.push(move({ x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) }));
  }
  await Promise.all(moves);
  return frames;
}

/** The CPU time of each stage, in milliseconds a frame. The first holds the others, but for the last two. */
function costs(trace: Buffer, frames: number): Record<string, string> {
  const events = JSON.parse(trace.toString()).traceEvents;
  const main = events.find(({ name }) => name === "FireAnimationFrame");
  const cost = (wanted): string =>
    (events.filter(wanted).reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1_000 / frames).toFixed(2);
  const stages = ["FunctionCall", "HitTest", "UpdateLayoutTree", "Layout", "PrePaint", "Paint", "Layerize", "Commit"];
  return Object.fromEntries([
    ["main thread", cost(({ name, tid }) => name === "RunTask" && tid === main.tid)],
    ...[...stages, "RasterTask", "Display::DrawAndSwap"].map((stage) => [stage, cost(({ name }) => name === stage)]),
  ]);
}

for (const { name, device, switches = [] } of scenes) {
  test(name, async ({ secondBrowser, browser }) => {
    const page = await secondBrowser(device);
    await page.addInitScript((names) => {
      for (const name of names) localStorage.setItem(`parlor.freeboard.${name}`, "true");
    }, switches);
    await register(page, "Ada");
    const board = await FreeBoard.open(page, { size });
    const centre = await board.point((size * (size + 1)) / 2);
    const radius = (await board.surface.boundingBox()).height * 0.35;
    const session = await page.context().newCDPSession(page);
    const move = await pickUp(session, await board.point(1), "hasTouch" in device);
    await move(centre);
    await board.expectDrawn(1, centre, 2);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

    const frames = await lap(page, move, centre, radius);
    const rate = (1_000 * frames.length) / frames.reduce((sum, ms) => sum + ms);
    const late = frames.filter((ms) => ms > 25).length;
    console.log(`${name}: ${rate.toFixed(1)} frames a second, ${late} of ${frames.length} late`);

    // The slowing is a busy wait, which a trace would count as work.
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "viz"];
    await browser.startTracing(page, { categories });
    const traced = await lap(page, move, centre, radius);
    console.log("CPU ms a frame, at full speed:", costs(await browser.stopTracing(), traced.length));
  });
}

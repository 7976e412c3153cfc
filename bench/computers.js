// Plays 200 games at once against the top level on a bin/parlor of its own, on loopback, for 20 seconds, and prints
// how long people's moves took to be acknowledged and the computer's to come. Run `make build` first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";

const games = 200;
const gamesEach = 10;
const seconds = 20;
const pollMs = 250;

const data = mkdtempSync(join(tmpdir(), "parlor-bench-"));
const server = spawn("bin/parlor", ["serve", "--addr", "127.0.0.1:0", "--data", data, "--rate-limits", "off"]);
const origin = String(await once(server.stderr, "data")).match(/http:\/\/[\d.:]+/)[0];
server.stderr.pipe(process.stderr);
const agent = new Agent({ keepAlive: true });

async function call(cookie, path, body) {
  const headers = { cookie, "content-type": "application/json" };
  const sent = request(`${origin}/api/v1${path}`, { agent, method: body ? "POST" : "GET", headers });
  const [answer] = await once(sent.end(body && JSON.stringify(body)), "response");
  const value = await json(answer);
  if (answer.statusCode >= 300) throw new Error(`${path}: ${value.detail}`);
  return { ...value, cookie: answer.headers["set-cookie"]?.[0].split(";")[0] };
}

const acknowledged = [];
const replied = [];

async function play(cookie, game, until) {
  const options = game === "connectx" ? { winsNeeded: 1, firstSeat: 0 } : {};
  let match = { status: "finished" };
  while (performance.now() < until) {
    await pause(Math.random() * 2000);
    if (match.status === "finished") {
      match = await call(cookie, "/matches", {
        game,
        options,
        seats: [{ kind: "me" }, { kind: "computer", level: 6 }],
      });
    }
    const move = match.legal[Math.floor(Math.random() * match.legal.length)];
    const start = performance.now();
    match = await call(cookie, `/matches/${match.id}/actions`, { version: match.version, type: "move", move });
    acknowledged.push(performance.now() - start);
    if (match.turn !== 1) continue;
    while (match.turn === 1 && performance.now() < until + 10_000) {
      await pause(pollMs);
      match = await call(cookie, `/matches/${match.id}`);
    }
    replied.push(performance.now() - start);
  }
}

function report(name, times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(`${name}: ${times.length}, median ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms`);
}

try {
  const cookies = [];
  for (let n = 0; n < games / gamesEach; n++) {
    cookies.push((await call("", "/accounts", { username: `Player ${n}`, password: "purple walrus tango" })).cookie);
  }
  const until = performance.now() + seconds * 1000;
  const table = (_, n) => play(cookies[Math.floor(n / gamesEach)], n % 2 ? "checkers" : "connectx", until);
  await Promise.all(Array.from({ length: games }, table));
  report("People's moves acknowledged", acknowledged);
  report(`Replies seen (asking every ${pollMs} ms)`, replied);
} finally {
  agent.destroy();
  server.kill();
  await once(server, "exit");
  rmSync(data, { recursive: true });
}

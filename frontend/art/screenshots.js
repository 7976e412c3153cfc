// Plays on bin/parlor, with made-up players, and writes the README's pictures to docs/images.
// Run it after changing the look: make build && CHROMIUM=$(which chromium) node frontend/art/screenshots.js
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const binary = fileURLToPath(new URL("../../bin/parlor", import.meta.url));
const folder = fileURLToPath(new URL("../../docs/images", import.meta.url));
const phone = { viewport: { width: 390, height: 730 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1280, height: 780 }, deviceScaleFactor: 0.75 };
const opening = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23".split(" ");
const pupils = "Ana Ben Chloe Dev Eli Fatima Gus Hana Ivo Jade Kofi Lena".split(" ");

async function addressOf(server) {
  for await (const line of createInterface(server.stderr)) {
    const url = /url=(\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error("the server did not start");
}

async function post(page, path, data = {}) {
  return (await page.request.post(`api/v1${path}`, { data, failOnStatusCode: true })).json();
}

function visitor(device) {
  return browser.newPage({ baseURL, locale: "en-US", reducedMotion: "reduce", ...device });
}

async function guest(device) {
  const page = await visitor(device);
  await post(page, "/guests");
  return page;
}

/** `players` has a page for each seat. A move that is null is the first legal one. */
async function playMoves(id, players, moves) {
  let match = await (await players[0].request.get(`api/v1/matches/${id}`)).json();
  for (const move of moves) {
    if (match.result) break;
    const action = { version: match.version, type: "move", move: move ?? match.legal[0] };
    match = await post(players[match.turn], `/matches/${id}/actions`, action);
  }
}

/** Seats a rival, or else a new guest, opposite the page's player, and plays the moves. */
async function played(page, setup, moves, rival) {
  const players = [page, rival ?? (await guest(phone))];
  const { id } = await post(page, "/matches", { ...setup, seats: [{ kind: "me" }, { kind: "open" }] });
  await post(players[1], `/matches/${id}/join`);
  await playMoves(id, players, moves);
  await players[1].goto(`match/${id}`);
  return id;
}

/** Makes a group of the first pupils. `players` has a page for each of them, by account id, logged in by their card. */
async function makeGroup(username, name, size) {
  const leader = await visitor(desktop);
  await post(leader, "/accounts", { username, password: "purple walrus tango" });
  const { id } = await post(leader, "/groups", { name });
  const { items } = await post(leader, `/groups/${id}/players`, { list: pupils.slice(0, size).join("\n") });
  const players = new Map();
  for (const pupil of items) {
    players.set(pupil.id, await visitor(phone));
    await post(players.get(pupil.id), "/session", { code: pupil.code });
  }
  return { id, leader, players };
}

async function shoot(page) {
  await page.waitForLoadState("networkidle");
  return `data:image/png;base64,${(await page.screenshot({ animations: "disabled" })).toString("base64")}`;
}

/** Chromium's canvas is the WebP encoder. It needs a blank page, since the site's own refuse such an image. */
async function save(name, page) {
  const blank = await browser.newPage();
  const webp = await blank.evaluate(
    async (png) => {
      const image = Object.assign(new Image(), { src: png });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
      canvas.getContext("2d").drawImage(image, 0, 0);
      return canvas.toDataURL("image/webp", 0.8).split(",")[1];
    },
    await shoot(page),
  );
  writeFileSync(join(folder, `${name}.webp`), webp, "base64");
}

async function checkers() {
  const page = await guest(phone);
  await page.goto(`match/${await played(page, { game: "checkers" }, opening)}`);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByTestId("hint").waitFor();
  return shoot(page);
}

async function connectX() {
  const page = await guest({ ...phone, colorScheme: "dark" });
  const setup = { game: "connectx", options: { firstSeat: 0 } };
  await page.goto(`match/${await played(page, setup, [..."443552335426"])}`);
  await page.getByTestId("token").first().waitFor();
  return shoot(page);
}

async function plaque() {
  const page = await guest(phone);
  await page.goto("play/plaque");
  await page.getByRole("radio", { name: "Gentle" }).check();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  for (let tooth = 0; tooth < 21; tooth++) await page.getByTestId("plaque").tap();
  await page.getByTestId("plaque").waitFor();
  return shoot(page);
}

async function games() {
  const screens = [await checkers(), await connectX(), await plaque()];
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, deviceScaleFactor: 1.25 });
  await page.setContent(`
    <style>
      body { display: flex; justify-content: space-around; align-items: center; height: 100vh; margin: 0;
        background: linear-gradient(90deg, #ff8fb3 33.3%, #ffd23f 0 66.7%, #6fd8b0 0) }
      img { width: 360px; border: 8px solid #3d1541; border-radius: 32px; box-shadow: 0 8px 0 #3d154140 }
    </style>
    ${screens.map((screen) => `<img src="${screen}">`).join("")}`);
  await save("games", page);
}

async function play() {
  const page = await guest(desktop);
  await played(page, { game: "checkers" }, opening);
  await page.goto("play");
  await page.getByRole("region", { name: "Waiting for you" }).waitFor();
  await save("play", page);
}

async function review() {
  const page = await guest({ ...desktop, colorScheme: "dark" });
  await page.goto(`replay/${await played(page, { game: "checkers" }, [...opening, ...Array(200).fill(null)])}`);
  await page.getByRole("button", { name: "Review" }).click();
  await page.getByText("marked").waitFor({ timeout: 120_000 });
  await page.getByRole("button", { name: "Next mistake" }).click();
  await page.mouse.move(0, 0);
  await save("review", page);
}

async function learn() {
  const page = await guest(desktop);
  await page.goto("learn");
  await page.locator(".lesson-picture svg").first().waitFor();
  await save("learn", page);
}

async function classroom() {
  const { id, leader, players } = await makeGroup("Teacher", "Year 4", 12);
  const connectFour = { game: "connectx", options: { firstSeat: 0 } };
  const boards = [
    [{ game: "checkers" }, opening],
    [connectFour, [..."443552335426"]],
    [{ game: "checkers" }, opening.slice(0, 5)],
    [connectFour, [..."4453362"]],
  ];
  const waiting = [...players.values()];
  for (const [setup, moves] of boards) {
    const [host, rival] = waiting.splice(0, 2);
    await host.goto(`match/${await played(host, setup, moves, rival)}`);
  }
  await leader.goto(`groups/${id}`);
  await leader.getByTestId("live-board").nth(3).waitFor();
  await leader.locator("[data-on=true]").nth(7).waitFor();
  await save("class", leader);
}

async function tournament() {
  const { id: groupId, leader, players } = await makeGroup("Coach", "Draughts club", 8);
  const request = { name: "Club night", game: "checkers", format: "swiss", rounds: 4, groupId };
  const { id, joinCode, projectorToken } = await post(leader, "/tournaments", request);
  for (const player of players.values()) await post(player, "/tournaments/join", { code: joinCode });
  for (const round of [1, 2]) {
    const { pairings } = await post(leader, `/tournaments/${id}/rounds`, { round });
    for (const [board, pairing] of pairings.filter((pairing) => pairing.round === round).entries()) {
      const data = { winner: [0, 1, 0, null][board % 4] };
      await leader.request.put(`api/v1/tournaments/${id}/pairings/${pairing.id}/result`, { data });
    }
  }
  const event = await post(leader, `/tournaments/${id}/rounds`, { round: 3 });
  const pageOf = (playerId) => players.get(event.players.find((player) => player.id === playerId).accountId);
  for (const [board, pairing] of event.pairings.filter(({ round }) => round === 3).entries()) {
    await playMoves(pairing.matchId, pairing.players.map(pageOf), opening.slice(0, opening.length - 2 * board));
  }
  await leader.goto(`tournaments/${id}/projector#${projectorToken}`);
  await leader.getByTestId("live-board").first().waitFor();
  await save("tournament", leader);
}

async function kiosk() {
  const page = await guest(desktop);
  await page.goto("kiosk");
  await page.getByRole("button", { name: "Checkers" }).waitFor();
  await save("kiosk", page);
}

const data = mkdtempSync(join(tmpdir(), "parlor-pictures-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const server = spawn(binary, ["serve", "--addr", "127.0.0.1:0", "--data", data, "--guests", "on", "--kiosk", "on"]);
const stopped = once(server, "exit");
const baseURL = await addressOf(server);
try {
  mkdirSync(folder, { recursive: true });
  for (const picture of [games, play, learn, review, classroom, tournament, kiosk]) {
    await picture();
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  server.kill();
  await stopped;
  rmSync(data, { recursive: true });
}

import type { APIRequestContext } from "@playwright/test";
import { expect, password } from "../fixtures";
import { blackWins } from "../matches";
import { at } from "../online.kit";
import { register, test } from "./fixtures";
import type { Tab } from "./tab";

const token = "[data-testid=token]";
const checker = (square: number) => `[data-testid=board] img[data-cell="${at(square)}"]`;

/** Ada invites to checkers through the API, and the tab takes the other seat. */
async function joinAsGuest(tab: Tab, request: APIRequestContext) {
  const post = async (path: string, data: object) => (await request.post(`api/v1${path}`, { data })).json();
  await post("/accounts", { username: "Ada", password });
  const { id } = await post("/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
  const match = async () => (await request.get(`api/v1/matches/${id}`)).json();
  async function hostPlays(move: string): Promise<void> {
    await post(`/matches/${id}/actions`, { type: "move", move, version: (await match()).version });
  }

  await tab.open(`match/${id}`);
  await tab.press("Join as a guest");
  await tab.count(checker(11), 1);
  return { id, match, hostPlays };
}

test("a newcomer registers, wins at checkers and finds the game on Scores", async ({ tab }) => {
  await register(tab);
  await tab.press("Checkers");
  await tab.press("Play together");
  for (const [ply, move] of blackWins.split(" ").entries()) {
    const cells = move.split(/[-x]/).map(Number).map(at);
    await tab.move(cells.length === 2 && ply % 2 === 0 ? "drag" : "click", cells, { flipped: true });
    await tab.count(".table-side .checkers-moves li span", ply + 1);
  }
  await tab.see("Zoë wins!");
  await tab.press("See scores");
  await tab.see("Every piece was captured");
});

test("a round of Connect-X is won", async ({ tab }) => {
  await register(tab);
  await tab.open("play/connectx");
  await tab.count("[data-testid=setup][data-phase=options]", 1);
  await tab.press("Start");
  for (const [turn, column] of [..."1212121"].entries()) {
    await tab.press(`Column ${column},`);
    await tab.count(token, turn + 1);
  }
  await tab.see("wins round 1!");
});

test("every tooth is brushed, and the game is scored", async ({ tab }) => {
  await register(tab);
  await tab.open("play/plaque");
  await tab.press("Gentle");
  await tab.click(".plaque-play");
  for (let brushed = 1; brushed <= 32; brushed++) {
    await tab.click("[data-testid=plaque]");
    if (brushed < 32) await tab.see(`${brushed} of 32`);
  }
  await tab.see("Best:");
});

test("the free board keeps a dragged checker over a reload", async ({ tab }) => {
  await register(tab);
  await tab.open("play/board");
  await tab.move("drag", [at(22), at(18)]);
  await tab.count(checker(18), 1);
  await tab.open("play/board");
  await tab.count(checker(18), 1);
  await tab.count(checker(22), 0);
});

test("an invitation seats a guest, who plays on through a restart", async ({ tab, request, server }) => {
  const { match, hostPlays } = await joinAsGuest(tab, request);
  await hostPlays("11-15");
  await tab.count(checker(15), 1);
  await tab.move("drag", [at(24), at(20)]);
  await expect.poll(match).toMatchObject({ moves: 2 });
  await server.restart("SIGKILL");
  await hostPlays("9-13");
  await tab.count(checker(13), 1);
});

test("after one press, the opponent's move is heard", async ({ tab, request, engine }) => {
  test.skip(engine === "firefox", "Firefox runs no audio on a machine without a sound device");
  const { id, hostPlays } = await joinAsGuest(tab, request);
  // Joining plays a tune, which starts the audio by itself. On a fresh page only a silent press can.
  await tab.open(`match/${id}`);
  await tab.click("[data-testid=board]");
  // A tone ends only if the audio really runs.
  await tab.run(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      this.addEventListener("ended", () => document.body.setAttribute("data-heard", ""));
      start.call(this, when);
    };
  });
  // For some seconds after a press, a page may start sound by itself. The move must come later.
  await expect.poll(() => tab.run(() => navigator.userActivation.isActive), { intervals: [250] }).toBe(false);
  await hostPlays("11-15");
  await tab.count("body[data-heard]", 1);
});

test.describe("with the kiosk on", () => {
  test.use({ settings: { PARLOR_KIOSK: "on" } });

  test("a child plays the computer, and the next one a friend", async ({ tab }) => {
    await tab.open("kiosk");
    await tab.press("Connect Four");
    await tab.press("Pip");
    await tab.press("Column 4,");
    await tab.count(token, 2);
    await tab.press("Home");
    await tab.press("Checkers");
    await tab.press("A friend");
    await tab.move("click", [at(9), at(13)], { flipped: true });
    await tab.count('[aria-label="To play: Red"]', 1);
  });
});

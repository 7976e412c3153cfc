import { Key } from "selenium-webdriver";
import { expect } from "../fixtures";
import { at } from "../online.kit";
import { register, test } from "./fixtures";

// The main job of each person around the game. jobs.spec.ts has the games themselves.

test("a teacher pastes a list, and a child logs in with their card", async ({ tab }) => {
  await register(tab);
  await tab.open("groups");
  await tab.press("Class");
  await tab.fill("Name of the group", "Class 3B");
  await tab.press("Make the class");
  await tab.fill("Names", `Ana Abara${Key.RETURN}Chloé Costa`);
  await tab.press("Add 2 players");
  await tab.count("article code", 2);
  const code = await tab.run(() => document.querySelector("article code")?.textContent ?? "");

  await tab.open("account");
  await tab.press("Log out");
  await tab.press("Log out anyway");
  await tab.see("Please log in");
  await tab.open("card");
  await tab.fill("The code on your card", code + Key.ENTER);
  await tab.see("Logged in as Ana Abara");
});

test("an organiser runs a round on wooden boards, and the projector lists the players", async ({ tab }) => {
  await register(tab);
  await tab.open("tournaments");
  await tab.press("Make the tournament");
  await tab.press("Add by name");
  await tab.fill("Names", `Ana${Key.RETURN}Ben`);
  await tab.press("Add 2 players");
  await tab.press("Start round 1");
  await tab.press("Ana wins");
  const id = await tab.run(() => location.pathname.split("/")[2]);
  await tab.open(`tournaments/${id}/projector`);
  await tab.see("Ana");
  await tab.see("Ben");
});

test("a parent's brushing timer runs", async ({ tab }) => {
  await register(tab);
  await tab.open("brush");
  await tab.press("Start");
  await tab.see("1:58");
});

test("a visitor does the first step of a lesson", async ({ tab }) => {
  await tab.open("learn/lessons/jumping");
  await tab.see("Jump over");
  await tab.move("drag", [at(22), at(15)]);
  await tab.see("Well done");
});

test("a puzzle takes its first move", async ({ tab, request }) => {
  await register(tab);
  await tab.open("learn/puzzles");
  await tab.press("Checkers");
  await tab.see("Your move");
  const path = `api/v1/puzzles/${await tab.run(() => location.pathname.split("/").at(-1))}`;
  const { position } = await (await request.get(path)).json();
  // Someone else gives up, which tells the test the solution.
  const shown = await (await request.post(`${path}/solution`, { data: { moves: position.moves } })).json();
  const route = position.state.routes.find(({ move }) => move === shown.positions[0].moves.at(-1));
  await tab.press("Hint");
  await tab.count("[data-testid=ring]", 1);
  await tab.move("click", route.path, { flipped: position.turn === 0 });
  const prompt = () => tab.run(() => document.querySelector("[data-testid=prompt]")?.textContent);
  await expect.poll(prompt).toMatch(/Keep going|You got there/);
});

test("the analysis board keeps a move over a reload", async ({ tab }) => {
  await tab.open("learn/analysis");
  await tab.press("Analyse");
  await tab.move("drag", [at(11), at(15)], { flipped: true });
  await tab.see("11-15");
  await tab.open(await tab.run(() => location.href));
  await tab.see("11-15");
});

test("in Arabic the page is mirrored, and the board is not", async ({ tab }) => {
  await tab.open("learn/lessons/jumping?language=ar");
  await tab.move("drag", [at(22), at(15)]);
  await tab.count(`[data-testid=board] img[data-cell="${at(15)}"]`, 1);
  const directions = await tab.run(() =>
    ["main", "[data-testid=board]"].map((part) => getComputedStyle(document.querySelector(part)).direction),
  );
  expect(directions).toEqual(["rtl", "ltr"]);
});

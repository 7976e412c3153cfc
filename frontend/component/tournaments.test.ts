import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import {
  address,
  button,
  dialog,
  fill,
  follow,
  intercept,
  matchOnPage,
  me,
  open,
  press,
  reload,
  see,
  server,
  someoneElse,
  textsOf,
  user,
} from "./site.kit";
import { downloadWorkbook } from "./workbook.kit";

/** Makes me the organiser of a tournament whose players have only names, and shows its page. */
async function organise(names: string[], settings: object = {}): Promise<string> {
  await me.register("Teacher");
  const players = names.map((name) => ({ name }));
  const { id } = await me.post("/tournaments", {
    name: "Cup",
    game: "checkers",
    format: "swiss",
    players,
    ...settings,
  });
  open(`/tournaments/${id}`);
  return id;
}

/** Enters me and Ben in someone else's tournament. */
async function enter(settings: object = {}) {
  const [teacher, ben] = [await someoneElse("Teacher"), await someoneElse("Ben")];
  await me.register("Ada");
  const { id, joinCode } = await teacher.post("/tournaments", {
    name: "Cup",
    game: "checkers",
    format: "swiss",
    rounds: 2,
    ...settings,
  });
  for (const player of [me, ben]) await player.post("/tournaments/join", { code: joinCode });
  const start = async () => (await teacher.post(`/tournaments/${id}/rounds`, { round: 1 })).pairings[0];
  return { id, teacher, ben, start };
}

async function choose(label: string, option: string): Promise<void> {
  const list = await waitFor(() => within(dialog() ?? document.body).getByLabelText(label));
  await user.selectOptions(list, within(list).getByRole("option", { name: option }));
}

const boardNames = () => textsOf(".board-player bdi");

test("the form's choices reach the server, a refused position is named, and a lost answer makes one tournament", async () => {
  await me.register("Teacher");
  open("/tournaments");
  await user.click(await screen.findByRole("radio", { name: "Round robin" }));
  await choose("Everyone meets", "Twice");
  await choose("Rule set", "Russian");
  await user.click(screen.getByRole("switch", { name: "Allow hints" }));
  await choose("Games start from", "A position of my own");
  await fill("The position, as FEN", "nonsense");
  await press("Make the tournament");
  await see("That is not a FEN");

  await choose("Games start from", "A drawn opening");
  intercept("/tournaments", async (request, send) => {
    await send(request);
    throw new TypeError("The answer was lost.");
  });
  await press("Make the tournament");
  await waitFor(() => expect(button("Make the tournament")).toHaveAttribute("aria-busy", "false"));
  await press("Make the tournament");
  await see("Nobody has joined yet.");
  expect(document.body).not.toHaveTextContent(/A round needs two players|0 players/);
  await waitFor(() => expect(textsOf(".login-status a")).toEqual(["Tournaments"]));
  const { items } = await me.get("/tournaments");
  expect(items).toHaveLength(1);
  expect(await me.get(`/tournaments/${items[0].id}`)).toMatchObject({
    format: "round_robin",
    double: true,
    hints: true,
    drawnOpenings: true,
    options: { variant: "russian" },
    clock: { seconds: 300, increment: 3 },
  });
});

test("an evening on wooden boards: a pasted list, a swap, results, a correction and one more round", async () => {
  await organise([], { rounds: 1 });
  await press("Add by name");
  await fill("Names", "1. Ana\n2. Ben\n\n3. Cy\n4. Dee\n");
  await press("Add 4 players", "See pairings first");
  await waitFor(() => expect(boardNames()).toHaveLength(4));
  const [a = "", b = "", c = "", d = ""] = boardNames();
  await press(b, c);
  await waitFor(() => expect(boardNames()).toEqual([a, c, b, d]));

  await press("Start round 1", `${a} wins`, `${b} wins`);
  await see("share first place!");
  expect(textsOf(".standings tbody td:first-child")).toEqual(["1", "1", "3", "3"]);
  await follow("Boards");
  await press("Change board 2", "Draw");
  await see(`${a} wins!`);
  await follow("Changes");
  await see(`${b} against ${d}, round 1: 1–0 was corrected to ½–½.`);
  await see(`${b} and ${c} were swapped in round 1.`);

  await press("More", "Add a round", "Start round 2");
  await see("Round 2 of 2");
  await choose("Show", "Round 1");
  await waitFor(() => expect(textsOf(".board-outcome")).toEqual(["1–0", "½–½"]));
  await press("More", "Finish now");
  await see("2 games have no result, and will count for nobody.");
  await press("Finish now");
  await see(`${a} wins!`);
});

test("when players who are kept apart leave no pairing, the page says so and offers the ways on", async () => {
  await organise(["Ana", "Ben"]);
  await press(/^Ana/);
  await choose("Never pair them with", "Ben");
  await press("Keep them apart");
  await see("Kept from Ana");
  await press("Close", "Start round 1");
  await see("Every way to pair this round");
  await press(/^Ben/, "Let them meet Ana");
  await waitFor(() => expect(document.body).not.toHaveTextContent("Kept from"));
  expect(document.body).not.toHaveTextContent("Every way to pair this round");
  await press("Close", "Start round 1");
  await see("Round 1 of 1");
});

test("a field of 500 is drawn a part at a time, and a search finds any board", async () => {
  await organise(Array.from({ length: 500 }, (_, i) => `Player ${i + 1}x`));
  await press("Start round 1");
  await see("250 games have yet to end");
  expect(boardNames()).toHaveLength(80);
  await user.click(within(screen.getByRole("region", { name: "Boards" })).getByLabelText("Find a player"));
  await user.paste("player 500X");
  await press("Player 500x wins");
  await see("249 games have yet to end");
  expect(textsOf(".standings bdi")[0]).toBe("Player 500x");
});

test("a player sits out and comes back, and finds the tournament on Play", async () => {
  const { id } = await enter();
  open("/play");
  await follow(/^Cup/);
  await see("You’re in!");
  intercept("/me", () => Promise.reject(new TypeError("The network is down.")));
  await press("Sit out");
  await see("We can’t reach the site");
  await server.restart();
  await waitFor(() => expect(document.body).not.toHaveTextContent("We can’t reach the site"));
  await press("Sit out");
  await see("You are sitting out");
  expect((await me.get(`/tournaments/${id}`)).players[0].status).toBe("resting");
  await press("I’m back");
  await see("You’re in!");
  expect(screen.queryByRole("button", { name: /^Start/ })).toBeNull();
});

test("someone who has played only on a wooden board finds their place in Scores, and no empty shelf", async () => {
  const { id, teacher, start } = await enter({ rounds: 1, wooden: true });
  await teacher.put(`/tournaments/${id}/pairings/${(await start()).id}/result`, { winner: null });
  await teacher.post(`/tournaments/${id}/finish`, {});
  open("/scores");
  await screen.findByRole("heading", { name: "Cup" });
  await waitFor(() => expect(document.querySelector(".state")).toBeNull());
});

test("a page that opens late goes to the board once, which offers no help and leads back to the standings", async () => {
  const { id, start } = await enter();
  const { matchId } = await start();
  open("/scores");
  expect((await matchOnPage()).id).toBe(matchId);
  await see(/Cup\s*Round 1/, "strip");
  await see(/forfeit/, "strip");
  expect(screen.queryByRole("button", { name: "Hint" })).toBeNull();

  open("/scores");
  await see("Your tournament board is ready!");
  reload();
  await see("Your tournament board is ready!");
  expect(address()).toBe("/scores");
  await follow("Go");
  await press("More");
  expect(screen.queryByRole("button", { name: /take/i })).toBeNull();
  await press("Close", "Resign", "Resign");
  await see("Standings in", "result");
  await press("Stay");
  expect(screen.queryByRole("button", { name: "Rematch" })).toBeNull();
  await follow("Standings");
  expect(address()).toBe(`/tournaments/${id}`);
});

test("the two games of a drawn opening each say which they are", async () => {
  const { start } = await enter({ drawnOpenings: true });
  const { matchId } = await start();
  open(`/match/${matchId}`);
  await see(/Game 1 of 2\s*Round 1/, "strip");
  await press("Resign", "Resign");
  await see(/Game 2 of 2\s*Round 1/, "strip");
});

test("someone in the middle of another game is told of their board, and taken there when that game ends", async () => {
  const { ben, start } = await enter({ hints: true });
  const other = await me.post("/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
  await ben.post(`/matches/${other.id}/join`, {});
  await me.act(other.id, "11-15");
  open(`/match/${other.id}`);
  await screen.findByTestId("prompt");
  const { matchId } = await start();
  await see("Your tournament board is ready!");
  await ben.act(other.id, { type: "resign" });
  await see("Your opponent resigned");
  await waitFor(() => expect(address()).toBe(`/match/${matchId}`));
  await screen.findByRole("button", { name: "Hint" });
});

test("a player on another page is told of each wooden board, until it has a result", async () => {
  const { id, teacher, start } = await enter({ format: "round_robin", double: true, wooden: true });
  const cup = `/tournaments/${id}`;
  const call = "Your tournament game is at wooden board 1!";
  const card = () => screen.queryByRole("complementary", { name: "News for you" });
  await teacher.post(`${cup}/pairings`, { round: 1 });
  open("/play");
  await screen.findByRole("link", { name: /^Cup/ });
  expect(card()).toBeNull();

  const first = await start();
  await waitFor(() => expect(card()).toHaveTextContent(call));
  await teacher.put(`${cup}/pairings/${first.id}/result`, { winner: 0 });
  await waitFor(() => expect(card()).toBeNull());
  await teacher.post(`${cup}/pairings/${first.id}/result`, {}, "DELETE");
  await press("Later");
  expect(card()).toBeNull();

  await teacher.put(`${cup}/pairings/${first.id}/result`, { winner: 1 });
  await teacher.post(`${cup}/rounds`, { round: 2 });
  await waitFor(() => expect(card()).toHaveTextContent(call));
  await follow("Go");
  await see("Play Ben at wooden board 1");
  expect(card()).toBeNull();
});

test.each([true, false])("a game that began with help set to %s keeps its buttons so", async (allowed) => {
  const { id, teacher, start } = await enter({ hints: allowed, takebacks: allowed });
  const { matchId } = await start();
  await teacher.post(`/tournaments/${id}`, { hints: !allowed, takebacks: !allowed }, "PATCH");
  open(`/match/${matchId}`);
  await see(/Cup\s*Round 1/, "strip");
  await press("More");
  for (const name of ["Hint", /take/i]) expect(screen.queryAllByRole("button", { name })).toHaveLength(Number(allowed));
});

test("a wooden board's player and the pairings sheet are shown the set position, and who is to move in it", async () => {
  const { id, start } = await enter({ format: "round_robin", wooden: true, options: { fen: "W:W21,22:B9" } });
  await start();
  open(`/tournaments/${id}?tab=boards`);
  await see("Ada has Black. Red is to move.");
  await see("The player named first has Black. Red is to move.");
  expect(document.body).not.toHaveTextContent(/moves? first/);
  open(`/tournaments/${id}/print/pairings`);
  await waitFor(() => expect(document.querySelectorAll(".paper figure > svg > image")).toHaveLength(3));
});

test("a drawn opening on wood is explained to its players, on paper, and where its result is given", async () => {
  const id = await organise(["Ben"], { drawnOpenings: true });
  const { joinCode } = await me.get(`/tournaments/${id}`);
  await me.post("/tournaments/join", { code: joinCode });
  const { pairings } = await me.post(`/tournaments/${id}/rounds`, { round: 1 });
  const advice = `Begin with ${pairings[0].opening.join(" ")}. Play it twice`;
  await see(advice);
  await press("Change board 1");
  await see("This is the result of both games together");
  open(`/tournaments/${id}/print/pairings`);
  await see(advice);
});

test("a visitor joins with a code as people type it and a name, after a wrong code and a name that is taken", async () => {
  const teacher = await someoneElse("Teacher");
  const body = { name: "Cup", game: "connectx", format: "arena", players: [{ name: "Zoe" }] };
  const { id, joinCode } = await teacher.post("/tournaments", body);
  open("/join-event#AAA-AAA-AAA");
  await see("No tournament has that code");
  await fill("The tournament’s code", ` ${joinCode.toLowerCase().replaceAll("-", " ")}.`);
  await press("Go!");
  await fill("Your name", "Zoe");
  await press("Join");
  await screen.findByRole("alert");
  await fill("Your name", "Zoe B");
  await press("Join");
  await see("You’re in!");
  expect((await teacher.get(`/tournaments/${id}`)).players[1]).toMatchObject({ kind: "account", name: "Zoe B" });
});

test("one press on a group's page starts an arena of those who are on", async () => {
  await me.register("Teacher");
  const group = await me.post("/groups", { name: "Chess club" });
  const { joinPath } = await me.post(`/groups/${group.id}/link`, {});
  for (const name of ["Ana", "Ben"]) {
    const member = await someoneElse(name);
    await member.post("/groups/join", { token: joinPath.split("#")[1] });
    await member.post(`/groups/${group.id}/visit`, {});
    await member.connect();
  }
  open(`/groups/${group.id}`);
  await press("Checkers arena, 15 min");
  await see("1 game is in play");
  expect(boardNames().sort()).toEqual(["Ana", "Ben"]);
  await press("Pause", "Add time", "+5 min");
  await waitFor(() => expect(screen.getByRole("timer")).toHaveTextContent(/19:5|20:00/));
  await press("Resume", "Change board 1", "Ana wins");
  await follow("Changes");
  await see(/was decided as/);
  open(`/groups/${group.id}`);
  await screen.findByRole("link", { name: /Under way · 2 players/ });
});

test("the rest of a group are added, and the standings download as a workbook", async () => {
  await me.register("Teacher");
  const group = await me.post("/groups", { name: "Room 4" });
  const { items } = await me.post(`/groups/${group.id}/players`, { list: "Ana\nBen\nCleo" });
  const cup = { name: "Cup", game: "checkers", format: "swiss", groupId: group.id };
  const { id } = await me.post("/tournaments", { ...cup, players: [{ accountId: items[0].id }] });
  open(`/tournaments/${id}`);
  await see("A round needs two players");
  await press("Add the other 2", "Start round 1");
  await see("Round 1 of");

  open(`/tournaments/${id}/print/table`);
  await see("Cleo");
  const { texts, numbers } = await downloadWorkbook("Standings (Excel)");
  expect(texts).toEqual(expect.arrayContaining(["Place", "Points", "Buchholz", "Ana", "Ben", "Cleo"]));
  const { standings } = await me.get(`/tournaments/${id}`);
  expect(numbers.slice(0, 2)).toEqual([1, standings[0].points]);
});

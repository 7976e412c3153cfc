import { act, screen, waitFor } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { pageMs } from "../src/pages/projector/usePaging";
import { open, see, serveWith, someoneElse, textsOf } from "./site.kit";

// The page never logs in: everything is arranged by other people.

afterEach(() => void vi.useRealTimers());

const cup = { name: "Spring Cup", game: "checkers", format: "round_robin" };

function project({ id, projectorToken }: { id: string; projectorToken: string }): void {
  open(`/tournaments/${id}/projector#${projectorToken}`);
}

test("in kid mode the wall shows nothing that anyone typed, from the arrivals to the podium", async () => {
  await serveWith({ PARLOR_KID_MODE: "true" });
  const teacher = await someoneElse("Teacher");
  const made = await teacher.post("/tournaments", { ...cup, players: [{ name: "Zeno" }] });
  const path = `/tournaments/${made.id}`;
  const nicknames: string[] = [];
  for (const name of ["Xanthe", "Yorick"]) {
    const player = await someoneElse(name);
    await player.post("/tournaments/join", { code: made.joinCode });
    nicknames.push((await player.get("/me")).nickname);
  }
  const expectNothingTyped = () => expect(document.documentElement.outerHTML).not.toMatch(/Spring|Zeno|Xanthe|Yorick/);
  project(made);
  await see("3 players");
  expect(textsOf(".arrivals bdi").reverse()).toEqual(["Player 1", ...nicknames]);
  expectNothingTyped();

  const { pairings } = await teacher.post(`${path}/rounds`, { round: 1 });
  for (const nickname of nicknames) await see(nickname, "live-board");
  expectNothingTyped();

  await teacher.put(`${path}/pairings/${pairings.find(({ board }: { board: number }) => board).id}/result`, {
    winner: 0,
  });
  await teacher.post(`${path}/finish`, {});
  await see("1st place");
  expectNothingTyped();
});

test("a group's private players go by their nicknames, and without its token the wall shows nobody", async () => {
  const teacher = await someoneElse("Teacher");
  const group = await teacher.post("/groups", { name: "Room 4" });
  const { items } = await teacher.post(`/groups/${group.id}/players`, { list: "Xanthe\nYorick" });
  const players = [{ name: "Zeno" }, ...items.map(({ id }: { id: number }) => ({ accountId: id }))];
  const made = await teacher.post("/tournaments", { ...cup, groupId: group.id, players });
  await teacher.post(`/tournaments/${made.id}/rounds`, { round: 1 });
  project(made);
  await screen.findByTestId("live-board");
  const nicknames = made.players.slice(1).map(({ name }: { name: string }) => name);
  expect(textsOf(".leaderboard bdi").sort()).toEqual(["Player 1", ...nicknames].sort());
  expect(document.documentElement.outerHTML).not.toMatch(/Zeno|Xanthe|Yorick/);

  await teacher.post(`/groups/${group.id}`, { showNames: true }, "PATCH");
  project(made);
  await waitFor(() => expect(textsOf(".leaderboard bdi").sort()).toEqual(["Xanthe", "Yorick", "Zeno"]));

  project({ ...made, projectorToken: "wrong" });
  await waitFor(() => expect(document.querySelector(".projector-trouble h2")).not.toBeNull());
  expect(document.body).not.toHaveTextContent(/Spring|Zeno/);
});

test("long lists turn their pages until everyone has been shown, with the leaders on each", async () => {
  const teacher = await someoneElse("Teacher");
  const names = Array.from({ length: 30 }, (_, i) => `Name ${i + 10}`);
  const made = await teacher.post("/tournaments", { ...cup, players: names.map((name) => ({ name })) });
  await teacher.post(`/tournaments/${made.id}/rounds`, { round: 1 });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  project(made);
  await waitFor(() => expect(textsOf(".pairs li")).toHaveLength(8));

  const pages: { paired: string[]; ranked: string[] }[] = [];
  while (pages.length < 4) {
    pages.push({ paired: textsOf(".pairs bdi"), ranked: textsOf(".leaderboard bdi") });
    act(() => void vi.advanceTimersByTime(pageMs));
  }
  const paired = pages.map((page) => page.paired);
  expect(paired.slice(0, 2).flat().sort()).toEqual(names);
  expect(paired.slice(2)).toEqual(paired.slice(0, 2));

  const ranked = pages.map((page) => page.ranked);
  const leaders = ranked[0]?.slice(0, 3) ?? [];
  for (const page of ranked) expect(page.slice(0, 3)).toEqual(leaders);
  expect([...leaders, ...ranked.slice(0, 3).flatMap((page) => page.slice(3))].sort()).toEqual(names);
  expect(ranked[3]).toEqual(ranked[0]);
});

test("a wall with no login does not ask for the site's address, which it would be refused", async () => {
  const made = await (await someoneElse("Teacher")).post("/tournaments", cup);
  const sent = vi.spyOn(window, "fetch");
  project(made);
  await screen.findByText(made.joinCode);
  const paths = sent.mock.calls.map(([request]) => (request instanceof Request ? request.url : String(request)));
  expect(paths).toContainEqual(expect.stringContaining("/tournaments/"));
  expect(paths).not.toContainEqual(expect.stringContaining("/address"));
});

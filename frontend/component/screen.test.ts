import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { address, fill, follow, matchOnPage, me, open, password, press, see, serveWith, textsOf } from "./site.kit";

// It reads the page's address as it loads, so it comes after the kit.
const { cache } = await import("../src/session/cache");

/** Registers a parent, and gives them a family of three. */
async function family(): Promise<{ id: string; players: Record<string, number> }> {
  await me.register("Mum");
  const { id } = await me.post("/groups", { name: "Home", kind: "family" });
  const { items } = await me.post(`/groups/${id}/players`, { list: "Ana\nBen\nÓscar" });
  return { id, players: Object.fromEntries(items.map(({ name, id }: { name: string; id: number }) => [name, id])) };
}

test("a parent seats two children by their pictures, and playing again keeps them", async () => {
  const { players } = await family();
  open("/play?game=checkers");
  await press(/^Play together/);
  await press("Two others play, not me", "Ben");
  await see("Who plays with Ben?");
  expect(textsOf(".player-grid b")).toEqual(["Someone else", "Ana", "Óscar"]);
  await press("Ana");
  const first = await matchOnPage();
  const seats = [{ memberId: players.Ben }, { memberId: players.Ana }];
  expect(first.seats).toMatchObject(seats);
  await waitFor(() => expect(document.querySelectorAll(".checkers-player .player-picture")).toHaveLength(2));

  await me.act(first.id, { type: "resign", seat: 1 });
  await press("Play again");
  await waitFor(() => expect(address()).not.toContain(first.id));
  expect((await matchOnPage()).seats).toMatchObject(seats);
});

test("a member is picked for a seat of Connect-X", async () => {
  const { players } = await family();
  open("/play/connectx", { splash: false });
  await press("Pick a player by picture", "Óscar");
  await see("Óscar gets the result");
  await press("Start");
  expect((await matchOnPage()).seats).toMatchObject([{ kind: "me" }, { memberId: players.Óscar, name: "Óscar" }]);
  await waitFor(() => expect(textsOf(".tally:has(.player-picture) .tally-name")).toEqual(["Mum", "Óscar"]));
});

test("a shared screen asks who is playing on the way to any page, and a parent gets it back", async () => {
  const { id } = await family();
  await me.post(`/groups/${id}/screens`, {});
  open("/scores");
  await press("Ana");
  await waitFor(() => expect(address()).toBe("/scores"));

  await follow("Change player");
  await see("Who’s playing?");
  await press("Grown-ups");
  expect((await me.get("/site")).me).toBeNull();
  await fill("Name", "Mum");
  await fill("Password", password);
  await press("Log in");
  await waitFor(() => expect(address()).toBe(`/groups/${id}`));
  expect((await me.get("/me")).username).toBe("Mum");
});

test("a child who logs out is asked for a card", async () => {
  const { id } = await family();
  await me.post("/session", { code: (await me.get(`/groups/${id}/cards`)).items[0].code });
  open("/account");
  await press("Log out");
  await screen.findByLabelText("The code on your card");
  expect(address()).toBe("/card");
});

test("a child is not shown a rating that is still settling, and their parent is", async () => {
  const { id } = await family();
  const { code } = (await me.get(`/groups/${id}/cards`)).items[0];
  const match = await me.post("/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
  await me.post("/session", { code });
  await me.post(`/matches/${match.id}/join`, {});
  open(`/match/${match.id}`);
  await screen.findByTestId("prompt");
  await waitFor(() => expect(cache.isFetching()).toBe(0));
  expect(textsOf(".seat-rating")).toEqual([]);

  await me.post("/session", { username: "Mum", password });
  open(`/match/${match.id}`);
  await waitFor(() => expect(textsOf(".seat-rating")).toEqual(["Rating 1500?", "Rating 1500?"]));
});

test("in kid mode the way in by card comes before the form", async () => {
  await serveWith({ PARLOR_KID_MODE: "on" });
  open("/login");
  await screen.findByLabelText("Password");
  expect(document.querySelector("main :is(a, input)")).toHaveTextContent("I have a card");
});

test("a child who logs in by card is not offered the organising of tournaments", async () => {
  const { id } = await family();
  open("/account");
  await see("Go to tournaments");
  await me.post("/session", { code: (await me.get(`/groups/${id}/cards`)).items[0].code });
  open("/account");
  await see("Your card is your key");
  expect(screen.queryByText("Go to tournaments")).toBeNull();
});

import { screen, waitFor, within } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { at, pointer, position } from "./board.kit";
import {
  address,
  button,
  dialog,
  follow,
  intercept,
  interceptAction,
  me,
  oneScreen,
  open,
  openMatch,
  press,
  see,
  serveWith,
  someoneElse,
  textsOf,
  user,
} from "./site.kit";

beforeEach(() => me.register("Ada"));

const { drag } = pointer({ flipped: true });
const moves = () => textsOf(".table-side .checkers-moves span");
/** Black wins with 14x23. */
const nearlyWon = { fen: "B:W18:B14" };

test("resigning asks first, and Play again sets a fresh board", async () => {
  await me.act(await openMatch("checkers"), "11-15", "22-18");
  await waitFor(() => expect(moves()).toHaveLength(2));
  await press("Resign");
  expect(dialog()).toHaveAccessibleName("Resign for Ada?");
  await press("Cancel", "Resign", "Resign");
  await see("Red wins!", "result");

  await press("Play again");
  await waitFor(() => expect(position()).toHaveProperty([at(11)]));
  expect(moves()).toEqual([]);
  expect(screen.queryByTestId("result")).toBeNull();
});

test("an unfinished match waits on Play, and only an ending seen live has confetti", async () => {
  const { id } = await me.post("/matches", { game: "checkers", options: nearlyWon, seats: oneScreen });
  open("/play");
  await follow(/Ada vs Red/);
  await screen.findByTestId("board");
  await me.act(id, "14x23");
  await see("Ada wins!", "result");
  await waitFor(() => expect(document.querySelector(".confetti")).not.toBeNull());

  open(`/match/${id}`);
  await see("Ada wins!", "result");
  expect(document.querySelector(".confetti")).toBeNull();
});

test("a move that the server refuses is taken back, with the reason", async () => {
  await openMatch("checkers");
  await interceptAction((action, send) => send({ ...action, move: "1-32" }));
  drag(at(11), at(15));
  await see("Your move was not saved", "question");
  expect(position()).toHaveProperty([at(11)]);
  drag(at(11), at(15));
  await waitFor(() => expect(moves()).toEqual(["11-15"]));
  await see(/^Red to move\.$/, "prompt");
});

test("a move whose answer is lost is sent again unchanged", async () => {
  await openMatch("checkers", nearlyWon);
  const sent: object[] = [];
  async function record(request: Request, send: typeof fetch) {
    const action = await request.clone().json();
    const answer = await send(request);
    sent.push({ ...action, status: answer.status });
    return answer;
  }
  await interceptAction(async (action, send) => {
    sent.push({ ...action, answer: (await send(action))?.type });
    return undefined;
  });
  intercept("/actions", async (request, send) => {
    await record(request, send);
    intercept("/actions", record);
    throw new TypeError("The network is down.");
  });
  drag(at(14), at(23));
  const move = { type: "move", move: "14x23", version: 0 };
  const posted = { ...move, status: 200 };
  await waitFor(() => expect(sent).toEqual([{ ...move, answer: "match" }, posted, posted]));
  await see("Ada wins!", "result");
});

test("a guest who has registered goes on moving, though their socket has the old cookie", async () => {
  await serveWith({ PARLOR_GUESTS: "on" });
  await me.post("/guests", {});
  const id = await openMatch("checkers");
  let answer: unknown;
  await interceptAction(async (action, send) => {
    await me.register("Ada");
    const refusal = await send(action);
    answer = refusal;
    return refusal;
  });
  drag(at(11), at(15));
  await waitFor(async () => expect((await me.get(`/matches/${id}`)).version).toBe(1));
  expect(answer).toMatchObject({ problem: { code: "login_required" } });
  await see(/^Red to move\.$/, "prompt");
});

test("an action that has no answer yet is not sent again for the next person who logs in", async () => {
  const id = await openMatch("checkers");
  const { sendAction } = await import("../src/session/actions");
  const { reread } = await import("../src/session/cache");
  await interceptAction(async () => {
    await me.register("Bo");
    await reread("site");
    return undefined;
  });
  const posted = vi.fn();
  intercept("/actions", (request, send) => {
    posted();
    return send(request);
  });
  await expect(sendAction(id, { type: "resign", version: 0 })).rejects.toMatchObject({ code: "not_your_seat" });
  expect(posted).not.toHaveBeenCalled();
});

test("a Yes that was meant for one offer does not answer the next", async () => {
  const bo = await someoneElse("Bo");
  const clock = { seconds: 1800, increment: 0 };
  const { id } = await me.post("/matches", {
    game: "checkers",
    clock,
    rated: false,
    seats: [{ kind: "me" }, { kind: "open" }],
  });
  await bo.post(`/matches/${id}/join`, {});
  await me.act(id, "11-15");
  await bo.act(id, "24-20", { type: "offer_takeback" });
  open(`/match/${id}`);
  let answer: unknown;
  await interceptAction(async (action, send) => {
    await me.act(id, { type: "decline" }, "8-11");
    await bo.act(id, { type: "offer_draw" });
    const refusal = await send(action);
    answer = refusal;
    return refusal;
  });
  await press("Yes");
  await waitFor(() => expect(answer).toMatchObject({ problem: { status: 409 } }));
  await press("More");
  await see("Whoever is away for 5:00 on their turn can lose the game.");
  expect((await me.get(`/matches/${id}`)).status).toBe("playing");
});

test("a takeback that was declined cannot be asked for again at once", async () => {
  const bo = await someoneElse("Bo");
  const { id } = await bo.post("/matches", {
    game: "checkers",
    rated: false,
    seats: [{ kind: "me" }, { kind: "open" }],
  });
  await me.post(`/matches/${id}/join`, {});
  await bo.act(id, "11-15");
  await me.act(id, "24-20");
  open(`/match/${id}`);
  await press("More", "Ask for a takeback");
  await waitFor(() => bo.act(id, { type: "decline" }));
  await see("declined", "strip");
  await press("More");
  expect(button("Ask for a takeback")).toBeDisabled();
});

test("someone with no seat sees the moves and cannot make one", async () => {
  const bo = await someoneElse("Bo");
  const { id } = await bo.post("/matches", { game: "connectx", options: { firstSeat: 0 }, seats: oneScreen });
  open(`/match/${id}`);
  await screen.findByTestId("rack");
  expect(button(/^Column 1,/)).toHaveAttribute("aria-disabled", "true");
  await user.click(button(/^Column 1,/));
  await bo.act(id, "2");
  expect(await screen.findByTestId("token")).toHaveAttribute("data-cell", "36");
});

test("a hint names the winning column, and the win is counted against its character", async () => {
  const options = { connect: 2, winsNeeded: 1, firstSeat: 0 };
  const id = await openMatch("connectx", options, [{ kind: "me" }, { kind: "computer", level: 3 }]);
  await me.act(id, "4");
  await waitFor(() => expect(screen.getAllByTestId("token")).toHaveLength(2));
  await press("Hint");
  await see("It wins!", "announcer");
  const [, column] = /Try column (\d)/.exec(screen.getByTestId("announcer").textContent);
  await me.act(id, column);
  await see("You got me!", "result");

  open("/scores");
  const card = within(await screen.findByRole("region", { name: "Connect-X" }));
  await waitFor(() => expect(card.getAllByRole("listitem")[2]).toHaveTextContent("won 1 of 1"));
  await see("vs Fidget");
});

test("the replay of an unfinished match leads to its live page", async () => {
  const id = await openMatch("checkers");
  open(`/replay/${id}`);
  await waitFor(() => expect(address()).toBe(`/match/${id}`));
});

test("a replay plays itself to the end and stops", async () => {
  const { id } = await me.post("/matches", { game: "checkers", seats: oneScreen });
  await me.act(id, "11-15", "22-18", "15x22", "25x18", { type: "resign", seat: 1 });
  open(`/replay/${id}#nonsense`);
  const list = within(await screen.findByRole("listbox", { name: "Moves" }));
  expect(list.getByRole("option", { selected: true })).toHaveTextContent("Start");
  await user.selectOptions(screen.getByLabelText("Speed"), "4");
  await press("Play");
  await see("Ada wins!", "announcer");
  expect(list.getByRole("option", { selected: true })).toHaveTextContent("25x18");
  await screen.findByRole("button", { name: "Play" });
});

test("a match that does not exist is not found", async () => {
  open("/match/nothing");
  await screen.findByRole("heading", { name: "Page not found" });
});

test("a paused game says so, and its board takes no move", async () => {
  const { id } = await me.post("/matches", { game: "checkers", seats: oneScreen });
  intercept(id, async (request, send) => {
    const match = await (await send(request)).json();
    return Response.json({ ...match, version: match.version + 1, paused: true, legal: [] });
  });
  open(`/match/${id}`);
  await see("The game is paused", "strip");
  drag(at(11), at(15));
  expect(position()).toHaveProperty([at(11)]);
});

import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { at, pointer, position } from "./board.kit";
import {
  address,
  button,
  dialog,
  fill,
  intercept,
  matchOnPage,
  me,
  oneScreen,
  open,
  press,
  reload,
  see,
  serveWith,
  someoneElse,
  textsOf,
  user,
} from "./site.kit";

// It reads the page's address as it loads, which the kit has set by now.
const { Problem } = await import("../src/session/problem");

const { tap } = pointer({ flipped: true });

const moves = (): string[] => textsOf(".analysis-moves button").slice(1);
const shown = (text: string): Promise<void> =>
  waitFor(() => expect(textsOf(".analysis-moves [aria-current=true]")).toEqual([text]));

async function start(game = 0, fen = ""): Promise<void> {
  open("/learn/analysis");
  await fill("FEN, or empty for the usual start", fen);
  await user.click(screen.getAllByRole("button", { name: "Analyse" })[game]);
}

async function play(from: number, to: number, listed: string): Promise<void> {
  await waitFor(() => expect(position()[at(from)]).toBeDefined());
  tap(at(from), at(to));
  await shown(listed);
}

test("a visitor adds a variation and notes, saves as a guest, and shares by a link that can be withdrawn", async () => {
  await serveWith({ PARLOR_GUESTS: "on" });
  await start();
  await play(11, 15, "1. 11-15");
  await play(22, 18, "22-18");
  await user.keyboard("{ArrowLeft}");
  await play(22, 17, "1… 22-17");
  await press("Marks and comment", "Good move");
  await fill("Comment", "<b>Quieter</b>");
  await press("Make this the main line", "Draw arrows and rings");
  for (const square of ["9", "14"]) fireEvent.click(button(square));
  reload();
  await shown("22-17!");
  expect(moves()).toEqual(["1. 11-15", "22-17!", "1… 22-18"]);

  await press("Save and share", "Carry on as a guest");
  await fill("Title", "Two replies");
  expect(button("Share by a link")).toBeDisabled();
  await press("Save to my library");
  await waitFor(() => button("Saved"));
  await press("Share by a link");
  const link = new URL((await screen.findByLabelText<HTMLInputElement>("Link")).value).pathname;
  const own = address();
  open(link);
  await see("<b>Quieter</b>");
  await user.keyboard("{End}");
  await screen.findByRole("img", { name: "An arrow from 9 to 14." });

  open(own);
  await press("Save and share", "Withdraw the link");
  await waitFor(() => button("Share by a link"));
  open(link);
  await see("This analysis is not here");
});

test("a bad FEN is refused where it was typed, and a good one gets an exact result and starts a game", async () => {
  await me.register("Ada");
  await start(0, "nonsense");
  await screen.findByRole("alert");
  await start(0, "B:W6,14:B2");
  await see("Black wins in 1", "verdict");
  await press("More", "Play from here", "Invite a friend");
  expect(await matchOnPage()).toMatchObject({
    options: { fen: "B:W6,14:B2" },
    seats: [{ kind: "me" }, { kind: "open" }],
  });
});

test("a Connect Four replay opens at its step, and a press on a line plays its move", async () => {
  await me.register("Ada");
  const { id } = await me.post("/matches", {
    game: "connectx",
    options: { winsNeeded: 1, firstSeat: 1 },
    seats: oneScreen,
  });
  await me.act(id, ..."1212121");
  open(`/replay/${id}#6`);
  await press("Analyse");
  await see("Yellow wins in 1", "verdict");
  await press(/^−#1/);
  await see("Yellow has won", "verdict");
  expect(moves()).toHaveLength(7);
});

test("a move that the server fails on is put back, and a save that was overtaken is kept as a copy", async () => {
  await me.register("Ada");
  await start();
  await see("depth", "verdict");
  intercept("/positions", async () => new Response("", { status: 500 }));
  tap(at(11), at(15));
  await see(new Problem("internal").message);
  await play(11, 15, "1. 11-15");
  await press("Save and share", "Save to my library");
  await waitFor(() => button("Saved"));
  await press("Close");

  const path = address().replace("/learn/analysis", "/analyses");
  await me.put(path, { version: 1, analysis: { ...(await me.get(path)).analysis, title: "Elsewhere" } });
  await play(22, 18, "22-18");
  await press("Save and share", "Save to my library", "Save a copy");
  await waitFor(() => expect(dialog()).toBeNull());
  open("/library");
  await waitFor(() => expect(textsOf(".my-analyses b").sort()).toEqual(["Checkers", "Elsewhere"]));
});

test("the board says why there is no opinion on my rated game", async () => {
  await me.register("Ada");
  const { id } = await me.post("/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
  await (await someoneElse("Bo")).post(`/matches/${id}/join`, {});
  await start();
  await see("No help here until a rated or tournament game");
  await play(11, 15, "1. 11-15");
  await see("depth", "verdict");
});

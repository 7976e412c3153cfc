import { expect, test } from "vitest";
import { withoutIsolates } from "../../lib/i18n";
import { sameAgain, verdictOf } from "./result";

const ada = { kind: "me", name: "Ada", color: "black", playerId: 1 };
const friend = { kind: "local", name: "", color: "red", playerId: 1 };
const visitor = { kind: "open", name: "Bo", color: "red", playerId: 2 };
const ended = (winner, ...seats) => ({ game: "checkers", options: {}, seats, result: { winner, reason: "no_moves" } });

test("a win by someone at my screen is celebrated, under their colour", () => {
  expect(verdictOf(ended(1, ada, friend), 1)).toMatchObject({ headline: "Red wins!", feeling: "win" });
});

test("only the player who was beaten from another screen feels a loss", () => {
  expect([1, 2, 3].map((id) => verdictOf(ended(1, ada, visitor), id).feeling)).toEqual(["lose", "win", "win"]);
});

test("the reason is worded for the winner, the loser and a watcher", () => {
  expect([1, 2, 3].map((id) => verdictOf(ended(1, ada, visitor), id).reason)).toEqual([
    "You had no move left",
    "Your opponent had no move left",
    "No move was left",
  ]);
  expect(verdictOf(ended(1, ada, friend), 1).reason).toBe("No move was left");
});

test("a match of rounds ends with its score, the winner's first", () => {
  const match = { ...ended(1, ada, friend), result: { winner: 1, reason: "rounds_won" }, state: { wins: [2, 3] } };
  expect(withoutIsolates(verdictOf(match, 1).reason)).toBe("Final score 3–2");
});

test("with no winner it is a draw", () => {
  expect(verdictOf(ended(null, ada, friend), 1).feeling).toBe("draw");
});

test("a match to which neither player came is no draw", () => {
  const match = { ...ended(null, ada, visitor), result: { winner: null, reason: "no_show" } };
  expect(verdictOf(match, 1)).toMatchObject({ headline: "No game this time", reason: "Neither player came to play" });
});

test("playing again keeps colours and typed names, and never copies an account's name", () => {
  const again = (...seats) => sameAgain(ended(0, ...seats), { id: 1, username: "Ada" }).seats;
  expect(again({ ...ada, name: "Mum" }, { ...friend, name: "Cy" })).toEqual([
    { kind: "me", color: "black", name: "Mum" },
    { kind: "local", color: "red", name: "Cy" },
  ]);
  expect(again(ada, visitor)).toEqual([
    { kind: "me", color: "black" },
    { kind: "open", color: "red" },
  ]);
});

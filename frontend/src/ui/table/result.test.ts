import { expect, test } from "vitest";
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

test("with no winner it is a draw", () => {
  expect(verdictOf(ended(null, ada, friend), 1).feeling).toBe("draw");
});

test("playing again keeps the names of local seats alone", () => {
  expect(sameAgain(ended(0, ada, { ...friend, name: "Cy" })).seats).toEqual([
    { kind: "me" },
    { kind: "local", name: "Cy" },
  ]);
});

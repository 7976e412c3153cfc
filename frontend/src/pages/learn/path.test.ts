import { expect, test } from "vitest";
import { nextRung } from "./ladder/rungs";
import { ladderToClimb } from "./path";

const lesson = (game: string, done: boolean) => ({ game, chapter: game, steps: ["a"], done: done ? ["a"] : [] });
const ladder = (game: string, ...beaten: number[]) => ({ game, beaten, next: nextRung(beaten) });

test("a newcomer, and anyone in the middle of a chapter, is offered a lesson", () => {
  expect(ladderToClimb([lesson("x", false)], [ladder("x")])).toBeUndefined();
  expect(ladderToClimb([lesson("x", true), lesson("x", false)], [ladder("x", 1)])).toBeUndefined();
});

test("a finished chapter leads to its game's ladder, and a win to the next rung", () => {
  expect(ladderToClimb([lesson("x", false), lesson("y", true)], [ladder("x"), ladder("y")])?.game).toBe("y");
  expect(ladderToClimb([lesson("x", false)], [ladder("x", 3), ladder("y", 1)])?.game).toBe("y");
  expect(ladderToClimb([lesson("x", true)], [ladder("x", 1, 2, 3, 4, 5, 6)])).toBeUndefined();
});

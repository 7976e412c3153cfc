import { expect, test } from "vitest";
import { pairsOf, squareNames } from "./notation";

test("squares are numbered from the upper left on boards of either size", () => {
  expect([1, 8, 62, 0].map((cell) => squareNames(8).get(cell))).toEqual(["1", "5", "32", undefined]);
  expect([1, 10, 98].map((cell) => squareNames(10).get(cell))).toEqual(["1", "6", "50"]);
});

test("a game that the second side opens leaves the first half of move 1 blank", () => {
  const moves = ["22-18", "11-15"];
  expect(pairsOf({ fen: "W:W18:B15", moves }, "black").map((pair) => pair.moves)).toEqual([[null, "22-18"], ["11-15"]]);
  expect(pairsOf({ fen: "W:W18:B15", moves }, "red").map((pair) => pair.moves)).toEqual([moves]);
});

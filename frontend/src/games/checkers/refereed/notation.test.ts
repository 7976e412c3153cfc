import { expect, test } from "vitest";
import { pairsOf } from "./notation";

test("a game that the second side opens leaves the first half of move 1 blank", () => {
  const moves = ["22-18", "11-15"];
  expect(pairsOf({ fen: "W:W18:B15", moves }, "black").map((pair) => pair.moves)).toEqual([[null, "22-18"], ["11-15"]]);
  expect(pairsOf({ fen: "W:W18:B15", moves }, "red").map((pair) => pair.moves)).toEqual([moves]);
});

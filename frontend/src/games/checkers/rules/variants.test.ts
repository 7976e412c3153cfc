import { expect, test } from "vitest";
import { squareNames } from "./variants";

test.each([
  ["english", [1, 8, 62, 0], ["1", "5", "32", undefined]],
  ["international", [1, 10, 98], ["1", "6", "50"]],
  ["russian", [56, 7, 42, 63], ["a1", "h8", "c3", undefined]],
])("%s squares are named as its players name them", (variant, cells, names) => {
  expect(cells.map((cell) => squareNames(variant).get(cell))).toEqual(names);
});

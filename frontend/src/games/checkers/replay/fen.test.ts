import { expect, test } from "vitest";
import { squareNames } from "../rules/variants";
import { fenOf } from "./fen";

test("a position is written in its rule set's notation, an empty side included", () => {
  const pieces = [
    { cell: 1, color: "red", king: true },
    { cell: 56, color: "red", king: false },
  ] as const;
  expect(fenOf(pieces, "black", squareNames("english"))).toBe("B:WK1,29:B");
  expect(fenOf(pieces, "red", squareNames("russian"))).toBe("W:WKb8,a1:B");
});

test("squares are in the order of their numbers, wherever those begin", () => {
  const pieces = [0, 63].map((cell) => ({ cell, color: "red", king: true }) as const);
  expect(fenOf(pieces, "red", squareNames("spanish"))).toBe("W:WK1,K32:B");
});

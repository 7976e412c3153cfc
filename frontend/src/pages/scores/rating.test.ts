import { expect, test } from "vitest";
import { plot } from "./rating";

test("a chart spans round ratings, with the higher ones nearer the top", () => {
  expect(plot([1500, 1660, 1580])).toEqual({
    ticks: [1700, 1600, 1500, 1400],
    points: [
      { x: 0, y: expect.closeTo(66.67) },
      { x: 50, y: expect.closeTo(13.33) },
      { x: 100, y: 40 },
    ],
  });
});

test("a single rating still has a chart around it", () => {
  expect(plot([1500])).toEqual({ ticks: [1510, 1500, 1490], points: [{ x: 100, y: 50 }] });
});

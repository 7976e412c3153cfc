import { expect, test } from "vitest";
import { nextRung } from "./rungs";

test.each([
  [[], 1],
  [[1, 2], 3],
  [[4], 5],
  [[1, 6], 2],
  [[1, 2, 3, 4, 5, 6], undefined],
])("after beating %j the next rung is %s", (beaten, next) => {
  expect(nextRung(beaten)).toBe(next);
});

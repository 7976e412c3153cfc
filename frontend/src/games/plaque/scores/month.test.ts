import { expect, test } from "vitest";
import { addMonths, weeksOf } from "./month";

test.each([
  ["2021-02", 4, "2021-02-01", "2021-02-28"],
  ["2024-02", 5, "2024-01-29", "2024-03-03"],
  ["2026-03", 6, "2026-02-23", "2026-04-05"],
  ["2027-01", 5, "2026-12-28", "2027-01-31"],
])("%s takes %i weeks, from %s to %s", (month, count, first, last) => {
  const weeks = weeksOf(month);
  expect([weeks.length, weeks.flat()[0], weeks.flat().at(-1)]).toEqual([count, first, last]);
});

test("months step across the new year", () => {
  expect([addMonths("2026-12", 1), addMonths("2026-01", -1)]).toEqual(["2027-01", "2025-12"]);
});

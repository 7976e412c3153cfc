import { expect, test } from "vitest";
import { type Draft, isDraft, standardDraft, toMatch, wrongFields } from "./draft";

const custom = (minutes: string, increment: string): Draft => ({
  ...standardDraft,
  pace: "custom",
  typed: { minutes, increment },
});

test("a custom clock is sent in seconds", () => {
  expect(toMatch(custom("180", "0"), 2).clock).toEqual({ seconds: 10800, increment: 0 });
});

test.each(["", "181", "1.5", "-1"])("%j is wrong in a custom clock, and ignored in any other", (typed) => {
  expect(wrongFields(custom(typed, typed))).toEqual(["minutes", "increment"]);
  expect(wrongFields({ ...custom(typed, typed), pace: "blitz" })).toEqual([]);
});

test("a stored draft is used only if it is whole", () => {
  expect(isDraft(standardDraft)).toBe(true);
  for (const stored of [null, 7, { ...standardDraft, pace: "slow" }, { ...standardDraft, kinds: ["me"] }])
    expect(isDraft(stored)).toBe(false);
});

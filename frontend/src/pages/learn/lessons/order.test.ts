import { expect, test } from "vitest";
import { firstOpenStep, nextLesson } from "./order";

/** Two chapters of two lessons, each with the steps a and b, of which those given are done. */
const course = (...done: string[]) =>
  done.map((steps, id) => ({ id, chapter: id < 2 ? "first" : "second", steps: ["a", "b"], done: [...steps] }));

test.each([
  ["a newcomer the first lesson", course("", "", "", ""), 0],
  ["a half-done lesson before any other", course("ab", "", "", "a"), 3],
  ["more of the chapter that was begun", course("", "", "ab", ""), 3],
  ["the next chapter after a whole one", course("ab", "ab", "", ""), 2],
  ["nothing once all is done", course("ab", "ab", "ab", "ab"), undefined],
])("Learn offers %s", (_, lessons, id) => {
  expect(nextLesson(lessons)?.id).toBe(id);
});

test("a lesson opens where it was left, and a finished one at its start", () => {
  expect(course("", "a", "b", "ab").map(firstOpenStep)).toEqual([0, 1, 0, 0]);
});

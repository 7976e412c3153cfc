import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { button, follow, me, open, press, see, someoneElse, textsOf } from "./site.kit";

test("a pupil who gives a puzzle up reads no loss, and the next one has their new rating", async () => {
  const teacher = await someoneElse("Teacher");
  const { id } = await teacher.post("/groups", { name: "Room 4" });
  const [{ code }] = (await teacher.post(`/groups/${id}/players`, { list: "Leo" })).items;
  const set = await teacher.post(`/groups/${id}/assignments`, { puzzles: { set: "english", level: 1, count: 2 } });
  await me.post("/session", { code });
  const shown = () => textsOf(".puzzle-rating");

  open(`/learn/assignments/${set.id}/${set.items[0]}`);
  await waitFor(() => expect(shown()).toEqual(["600"]));
  await waitFor(() => expect(button("Solution")).toHaveAttribute("aria-disabled", "false"));
  await press("Solution");
  await screen.findByRole("link", { name: "Next" });
  const { rating } = (await me.get(`/puzzles/${set.items[1]}`)).rating;
  expect(rating).toBeLessThan(600);
  expect(shown()).toEqual([String(rating)]);
  await follow("Next");
  await see("Puzzle 2 of 2");
  expect(shown()).toEqual([String(rating)]);
});

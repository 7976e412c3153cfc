import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { at, pointer } from "./board.kit";
import { address, follow, intercept, me, open, press, reload, see, someoneElse, textsOf, user } from "./site.kit";

const { tap } = pointer();

test("a pupil follows an assignment from Play to its sticker, and a move whose answer was lost counts once", async () => {
  const teacher = await someoneElse("Teacher");
  const { id } = await teacher.post("/groups", { name: "Room 4" });
  const [{ code }] = (await teacher.post(`/groups/${id}/players`, { list: "Leo" })).items;
  await teacher.post(`/groups/${id}/assignments`, { lessons: ["moving"] });
  await me.post("/session", { code });
  for (const step of ["slideOtherWay", "takeTurns", "whichChecker"]) await me.finishStep("moving", step);

  open("/play");
  await follow(/^1 lesson From Room 4/);
  await follow("From Room 4 1 lesson");
  await see("flag", "prompt");
  intercept("/steps/slide", (request, send) => send(request).then(() => Promise.reject(new TypeError("lost"))));
  for (const mood of ["asleep", "puzzled"]) {
    tap(at(22), at(17));
    await waitFor(() => expect(document.querySelector(".coach")).toHaveAttribute("data-mood", mood));
  }
  reload();
  await screen.findByTestId("hint");
  tap(at(22), at(18));
  await follow("New");
  await screen.findByRole("link", { name: /^Moving.*\(earned\)/ });

  const [{ players }] = (await teacher.get(`/groups/${id}/assignments`)).items;
  expect(players).toMatchObject([{ done: ["moving"], wrongTries: 1 }]);
  await waitFor(async () => expect((await me.get("/stickers")).items[0]).toMatchObject({ have: 4, new: false }));
});

test("a leader sets a lesson, opens the step where most went wrong, and takes it back", async () => {
  await me.register("Teacher");
  const { id } = await me.post("/groups", { name: "Room 4" });
  const [{ code }] = (await me.post(`/groups/${id}/players`, { list: "Leo" })).items;
  const leo = await someoneElse("Visitor");
  await leo.post("/session", { code });
  await leo.post("/lessons/moving/steps/slideOtherWay", { moves: ["23-19"] });

  open(`/groups/${id}/assignments`);
  await press("Set lessons");
  await user.click(await screen.findByLabelText("Moving"));
  await press("Set for everyone");
  await see("Done by 0 of 1");
  expect(textsOf(".assignment-players li")).toEqual(["Leo 1 wrong try 0 of 1"]);
  await follow(/1 player, 1 wrong try/);
  expect(address()).toBe("/learn/lessons/moving?step=slideOtherWay");
  await waitFor(() => expect(document.querySelector(".pips > :nth-child(2)")).toHaveAttribute("data-current", "true"));

  open(`/groups/${id}/assignments`);
  await press("Take back", "Take back");
  await see("Nothing is set");
});

import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { me, oneScreen, open } from "./site.kit";

/** Moves, waits for an answer if the computer is to give one, and resigns. */
async function lose(seats: object[]): Promise<void> {
  const { id } = await me.post("/matches", { game: "checkers", seats });
  await me.act(id, "11-15");
  if (seats === oneScreen) await me.act(id, "22-18");
  await vi.waitFor(async () => expect((await me.get(`/matches/${id}`)).turn).toBe(0), 10_000);
  await me.act(id, { type: "resign", seat: 0 });
}

test("the computer's characters appear on Scores only once one has been played", async () => {
  await me.register("Ada");
  await lose(oneScreen);
  open("/scores");
  await screen.findByRole("region", { name: "Checkers" });
  expect(screen.queryByRole("list", { name: "Wins over the computer" })).toBeNull();

  await lose([{ kind: "me" }, { kind: "computer", level: 1 }]);
  open("/scores");
  expect(await screen.findByRole("list", { name: "Wins over the computer" })).toHaveTextContent("Pip");
});

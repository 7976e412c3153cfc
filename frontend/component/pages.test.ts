import { screen, waitFor, within } from "@testing-library/react";
import { beforeEach, describe, expect, test } from "vitest";
import {
  button,
  follow,
  me,
  oneScreen,
  open,
  press,
  reload,
  see,
  server,
  serveWith,
  someoneElse,
  textsOf,
  user,
} from "./site.kit";

describe("Scores", () => {
  beforeEach(() => me.register("Ada"));
  const rows = () => textsOf("tbody tr");
  const expectRows = (...patterns: RegExp[]) =>
    waitFor(() => expect(rows()).toEqual(patterns.map((pattern) => expect.stringMatching(pattern))));

  test("history is paged, newest first, under the totals", async () => {
    for (let game = 1; game <= 23; game++) {
      const seats = [{ kind: "me" }, { kind: "local", name: `Rival ${game}` }];
      const { id } = await me.post("/matches", { game: "checkers", options: { fen: "B:W18:B14" }, seats });
      await me.act(id, "14x23");
    }
    open("/scores");
    await waitFor(() => expect(rows()).toHaveLength(20));
    expect(rows()[0]).toMatch(/Won.*Checkers.*Rival 23.*1 move/);
    const totals = within(screen.getByRole("region", { name: "Checkers" })).getAllByRole("definition");
    expect(totals.map(({ textContent }) => textContent)).toEqual(["23", "23", "0", "0"]);

    expect(screen.getByLabelText("Opponent")).toBeVisible();
    await press("Older");
    await expectRows(/Rival 3/, /Rival 2/, /Rival 1/);
    expect(button("Older")).toBeDisabled();
    reload();
    await expectRows(/Rival 3/, /Rival 2/, /Rival 1/);
    await press("Newer");
    await waitFor(() => expect(rows()[0]).toContain("Rival 23"));
  });

  test("one game has its own card alone, and no filters", async () => {
    const options = { winsNeeded: 1, firstSeat: 0 };
    const { id } = await me.post("/matches", { game: "connectx", options, seats: oneScreen });
    await me.act(id, ..."1212121");
    open("/scores");
    await expectRows(/Won.*Connect-X/);
    expect(textsOf(".totals h2")).toEqual(["Connect-X"]);
    expect(screen.queryByRole("combobox")).toBeNull();
  });

  test("the chart and the leaderboards can be read without seeing them", async () => {
    const ben = await someoneElse("Ben");
    for (const [winner, loser] of [
      [me, ben],
      [ben, me],
    ]) {
      const { id } = await winner.post("/matches", { game: "checkers", seats: [{ kind: "me" }, { kind: "open" }] });
      await loser.post(`/matches/${id}/join`, {});
      await winner.act(id, "11-15");
      await loser.act(id, "24-20", { type: "resign" });
    }
    open("/scores");
    await follow("Ratings");
    await screen.findByRole("img", { name: /from 1500 to 1433.*highest 1662/ });

    await follow("Leaders");
    await expectRows(/1Ben.*1567\?/, /2Ada You.*1433\?/);
    await user.selectOptions(screen.getByLabelText("Game"), "Whack-a-Plaque");
    await see("First place is free");
  });
});

test("in the library a problem says whose move it is, and a fragment keeps its numbers and its score", async () => {
  const pdn = `[Event "Problem"] [FEN "W:W40,41:B1"] *
[Event "Fragment"] [Result "4-6"] [FEN "B:W40,41:B1"] 23... 1-6 {[%eval 0.35] [%clock 0:05]} 24. 40-34 *`;
  await me.register("Ada");
  await fetch(`${server.url}api/v1/library/files?name=club.pdn`, { method: "POST", body: pdn });
  open("/library");
  await follow(/Problem/);
  await screen.findByRole("heading", { name: "Red to move" });
  expect(screen.queryByRole("button", { name: "Share" })).toBeNull();

  open("/library");
  await follow(/4–6/);
  await screen.findByRole("heading", { name: "Result: 4-6" });
  expect(textsOf("li")).toContainEqual(expect.stringMatching(/Black.*To move/));
  expect(screen.getByRole("region", { name: "Moves" })).not.toHaveTextContent("1-6");
  await user.click(screen.getByRole("button", { name: "Show the moves" }));
  expect(screen.getByRole("region", { name: "Moves" })).toHaveTextContent(/^23… 1-6 \+0\.3524\. 40-34$/);
});

test("the footer has no donation button unless a link is set", async () => {
  await me.register("Ada");
  open("/play");
  await see("Logged in as Ada");
  expect(within(screen.getByRole("contentinfo")).queryByRole("link", { name: "Donate" })).toBeNull();
});

test("in kid mode a player is told their nickname, and no link leads away", async () => {
  await serveWith({ PARLOR_KID_MODE: "on", PARLOR_DONATION_URL: "https://example.org/give" });
  const { nickname } = await me.register("Ada");
  open("/about");
  await see(`Ada, known here as ${nickname}`);
  await screen.findByRole("heading", { name: "Fun fact" });
  expect(document.querySelector("a[href*='//']")).toBeNull();
});

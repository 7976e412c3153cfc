import { screen, waitFor } from "@testing-library/react";
import { beforeEach, describe, expect, test } from "vitest";
import { cellsThatAre, checkers, pointer, position, surface } from "./board.kit";
import { address, button, fill, intercept, matchOnPage, me, open, press, see, user } from "./site.kit";

beforeEach(() => me.register("Ada"));

async function openBoard(size = 8) {
  open(`/play/board?size=${size}`);
  await screen.findByTestId("board");
  return pointer({ size });
}

const expectCheckers = (count: number) => waitFor(() => expect(checkers()).toHaveLength(count));

describe("the size", () => {
  test.each([
    [2, 1],
    [7, 7],
    [8, 12],
    [33, 247],
    [100, 2450],
  ])("%i has %i checkers a side, all on green squares", async (size, each) => {
    await openBoard(size);
    expect(checkers()).toEqual([...Array(each).fill("black-piece"), ...Array(each).fill("red-piece")]);
    const cells = Object.keys(position()).map(Number);
    expect(cells.filter((cell) => (Math.floor(cell / size) + (cell % size)) % 2 === 0)).toEqual([]);
  });

  test("is 8×8 when the address asks for any other than 2 to 100, and the page says why", async () => {
    for (const size of ["1", "101", "8.5", "", "<b>big</b>"]) {
      open(`/play/board?size=${encodeURIComponent(size)}`);
      await see(`from 2 to 100, not “${size}”`);
      expect(surface()).toHaveAccessibleName("Free board, 8 by 8");
    }
  });

  test("in the site's own address leads here", async () => {
    for (const path of ["/?size=16", "/index.html?size=16"]) {
      open(path);
      expect(await screen.findByTestId("board")).toHaveAccessibleName("Free board, 16 by 16");
    }
  });

  test("is changed by its control, and each size keeps its position", async () => {
    (await openBoard()).drag(40, 33);
    await press("More squares");
    expect(address()).toBe("/play/board?size=9");
    await expectCheckers(26);

    await fill("Board size", "200");
    await user.keyboard("{Enter}");
    expect(screen.getByRole("alert")).toHaveTextContent("Type a whole number from 2 to 100.");
    await fill("Board size", "8");
    await user.keyboard("{Enter}");
    await expectCheckers(24);
    expect(position()).toHaveProperty([33]);
  });

  test.each([
    ["Italian", "W:W21:BK1", "W:W24:BK4"],
    ["Spanish", "W:W1:BK21", "W:W29:BK9"],
  ])("reads a FEN in %s numbers, and copies it in either", async (numbering, fen, usual) => {
    await openBoard();
    await press("Copy or paste FEN");
    await user.selectOptions(screen.getByLabelText("Numbering"), numbering);
    await see("left and right change places");
    expect(screen.getByLabelText("Red moves")).toBeChecked();
    await fill("Paste a FEN", fen);
    await press("Set up the position");
    await expectCheckers(2);
    await press("Copy or paste FEN");
    expect(screen.getByLabelText("This position as FEN")).toHaveValue(fen);
    await user.selectOptions(screen.getByLabelText("Numbering"), "Usual");
    expect(screen.getByLabelText("This position as FEN")).toHaveValue(usual);
  });

  test("follows a pasted FEN, which is one change and can be played on", async () => {
    async function paste(fen: string) {
      await fill("Paste a FEN", fen);
      await press("Set up the position");
    }
    await openBoard();
    await press("Copy or paste FEN");
    await paste("W:WK4,WK5,55:B4");
    await see("not a playing square");
    expect(checkers()).toHaveLength(24);

    await paste("W:B1-2:WK50.");
    await expectCheckers(3);
    expect(address()).toBe("/play/board?size=10");
    await press("Undo");
    await expectCheckers(40);
    await press("Copy or paste FEN");
    await paste('[FEN "W:W21-32:B1-12:H0:F1"]');
    await press(/^8×8/);
    await openBoard();
    await see("Read as 8×8, with Red to move.");
    await openBoard(10);
    await press("Redo", "Copy or paste FEN");
    expect(screen.getByLabelText("This position as FEN")).toHaveValue("W:WK50:B1,2");

    await press("Close", "Play from here");
    await see("Red is to move");
    await press("Red moves");
    await screen.findByRole("button", { name: "International rules" });
    await expectCheckers(3);
  });
});

test("each button changes the board, and Undo and Redo retrace them all", async () => {
  await openBoard();
  const seen = [position()];
  async function after(name: string) {
    await press(name);
    expect(position()).not.toEqual(seen.at(-1));
    seen.push(position());
    return checkers();
  }
  expect(await after("Random Move")).toHaveLength(24);
  expect(await after("Make King")).toContainEqual(expect.stringMatching(/king/));
  expect(await after("Remove Checker")).toHaveLength(23);
  await after("Random Position");
  expect(await after("Clear")).toEqual([]);
  expect(await after("Add Red")).toEqual(["red-piece"]);
  expect(await after("Add Black")).toEqual(["black-piece", "red-piece"]);
  await after("New Game");
  expect(seen.at(-1)).toEqual(seen[0]);

  for (const earlier of seen.toReversed().slice(1)) {
    await user.keyboard("{Control>}z{/Control}");
    expect(position()).toEqual(earlier);
  }
  expect(button("Undo")).toBeDisabled();
  for (const later of seen.slice(1)) {
    await press("Redo");
    expect(position()).toEqual(later);
  }
  expect(button("Redo")).toBeDisabled();
});

test("one checker's square at most is selected, and no move or button leaves an empty one so", async () => {
  const { tap, drag } = await openBoard();
  tap(1, 40);
  expect(cellsThatAre("selected")).toEqual([40]);
  tap(33);
  expect(cellsThatAre("selected")).toEqual([]);
  drag(42, 26);
  expect(cellsThatAre("selected")).toEqual([26]);
  await press("Undo");
  expect(cellsThatAre("selected")).toEqual([42]);

  for (const name of [
    "Remove Checker",
    "Random Move",
    "Add Red",
    "Undo",
    "Redo",
    "Random Position",
    "New Game",
    "Clear",
  ]) {
    if (cellsThatAre("selected").length === 0) tap(Number(Object.keys(position())[0]));
    await press(name);
    expect(Object.keys(position()).map(Number), name).toEqual(expect.arrayContaining(cellsThatAre("selected")));
  }
});

test("the keyboard moves, crowns, removes, undoes and redoes, and each is spoken", async () => {
  await openBoard(4);
  surface().focus();
  await user.keyboard("{ArrowRight}{Enter}{ArrowDown}{Enter}k");
  expect(position()[5]).toBe("black-king");
  await see("Black moved from row 1, column 2 to row 2, column 2.", "announcer");
  await user.keyboard("{Delete}");
  expect(checkers()).toHaveLength(3);
  await user.keyboard("{Control>}z{/Control}");
  expect(checkers()).toContain("black-king");
  await user.keyboard("{Control>}{Shift>}z{/Shift}{/Control}");
  expect(checkers()).toHaveLength(3);
});

describe("recording", () => {
  const scores = async () => (await me.get("/scores")).items;

  /** Red moves once and takes Black's only checker. */
  async function winAsRed() {
    const { tap, drag } = await openBoard(2);
    drag(2, 0);
    tap(1);
    await press("Remove Checker");
    await see("Red wins!");
  }

  test("counts a loss for the person who played the other colour", async () => {
    await winAsRed();
    await press("Record game", "I played Black");
    await see("Red won at Ada’s board!", "notice");
    expect(await scores()).toMatchObject([{ outcome: "lost", seat: 1 }]);
  });

  test("is not offered once a checker has been added", async () => {
    await winAsRed();
    await press("Add Red");
    expect(screen.queryByRole("button", { name: "Record game" })).toBeNull();
    expect(document.querySelector(".free-note")).toHaveTextContent("cannot be recorded");
    await press("Undo");
    expect(button("Record game")).toBeEnabled();
  });

  test.each(["request", "answer"])("happens once when its %s is lost and the page is reloaded", async (lost) => {
    await winAsRed();
    intercept("/actions", async (request, send) => {
      if (lost === "answer") await send(request);
      throw new TypeError("The network is down.");
    });
    await press("Record game", "I played Red");
    await see("Your game is still on the board.");
    expect(await scores()).toHaveLength(lost === "answer" ? 1 : 0);

    await openBoard(2);
    await press("Record game", "I played Red");
    await screen.findByRole("link", { name: /^Recorded/ });
    expect(await scores()).toHaveLength(1);
  });
});

describe("Play from here", () => {
  test("starts a refereed game from the position, with the chosen side to move", async () => {
    (await openBoard()).drag(40, 33);
    await press("Make King");
    const before = position();
    expect(before[33]).toBe("red-king");
    await press("Play from here", "Red moves");
    expect(await matchOnPage()).toMatchObject({ game: "checkers", turn: 1, legal: expect.arrayContaining(["17-21"]) });
    await screen.findByTestId("prompt");
    expect(position()).toEqual(before);
  });

  test("marks the checkers that stand where the rules allow none, until they are put right", async () => {
    const { tap, drag } = await openBoard();
    drag(1, 32);
    drag(40, 1);
    await press("Play from here");
    expect(screen.getByRole("alert")).toHaveTextContent("marked checkers");
    expect(cellsThatAre("marked")).toEqual([1, 32]);
    expect(cellsThatAre("selected")).toEqual([]);
    tap(1);
    await press("Make King");
    expect(cellsThatAre("marked")).toEqual([32]);
    drag(32, 33);
    expect(cellsThatAre("marked")).toEqual([]);
    expect(screen.queryByRole("alert")).toBeNull();
  });

  test("needs both colours and a size that has rules", async () => {
    await openBoard();
    await press("Clear", "Play from here");
    expect(screen.getByRole("alert")).toHaveTextContent("both colours");
    await press("More squares");
    expect(button("Play from here (8×8, 10×10)")).toBeDisabled();
  });
});

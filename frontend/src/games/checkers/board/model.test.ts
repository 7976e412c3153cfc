import { expect, test } from "vitest";
import { Board } from "./model";

const red = (cell, king = false) => ({ cell, color: "red", king });
const black = (cell, king = false) => ({ cell, color: "black", king });
const position = (board) => board.checkers().map(({ cell, color, king }) => ({ cell, color, king }));

function listen(board) {
  const heard = [];
  board.subscribe((event) => heard.push(event.checker ? `${event.type} ${event.checker.cell}` : event.type));
  return heard;
}

test("each change is announced once, and a checker keeps its id through them", () => {
  const board = new Board(8);
  const heard = listen(board);
  const { id } = board.add(1, "red");
  board.move(1, 10);
  board.promote(10);
  board.promote(10);
  expect(board.at(10)).toEqual({ id, ...red(10, true) });
  board.demote(10);
  board.remove(10);
  expect(heard).toEqual(["add 1", "move 10", "promote 10", "demote 10", "remove 10"]);
});

test("an impossible change throws and changes nothing", () => {
  const board = new Board(4, [red(1), black(3)]);
  expect(() => board.move(1, 3)).toThrow(RangeError);
  expect(() => board.move(1, 16)).toThrow(RangeError);
  expect(() => board.add(1.5, "red")).toThrow(RangeError);
  expect(() => board.remove(2)).toThrow(RangeError);
  expect(position(board)).toEqual([red(1), black(3)]);
});

test("arranging takes a crowning capture back by moving the jumper", () => {
  const board = new Board(8, [red(1, true), red(40)]);
  const heard = listen(board);
  board.arrange([black(10), red(19), red(40)]);
  expect(heard).toEqual(["move 19", "add 10", "demote 19", "arrange"]);
});

test("arranging reaches any position from any other, and then has nothing to say", () => {
  let seed = 7;
  const roll = (sides) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  };
  for (const size of [2, 5, 8, 30]) {
    const board = new Board(size);
    const heard = listen(board);
    for (let round = 0; round < 25; round++) {
      const cells = [...Array(size * size).keys()].filter(() => roll(2));
      const pieces = cells.map((cell) => (roll(2) ? red : black)(cell, roll(3) === 0));
      board.arrange(pieces);
      expect(position(board)).toEqual(pieces);
      heard.length = 0;
      board.arrange(pieces);
      expect(heard).toEqual([]);
    }
  }
});

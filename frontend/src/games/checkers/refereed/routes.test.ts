import { expect, test } from "vitest";
import { Board } from "../board/model";
import { choose, restOf, startsOf, targetsOf, travel } from "./routes";

function jump(...path) {
  return { move: path.join("x"), path, captures: path.slice(1).map((to, i) => (path[i] + to) / 2), crowns: false };
}

const fork = [jump(3, 17, 35), jump(3, 21, 35)];
const circuit = [jump(19, 33, 51, 37, 19), jump(19, 37, 51, 33, 19)];

test("a jump can be entered hop by hop or by its end", () => {
  const route = jump(3, 17, 35);
  expect(choose([route], [3], 17)).toEqual({ route, stop: 1 });
  expect(choose([route], [3, 17], 35)).toEqual({ route, stop: 2 });
  expect(choose([route], [3], 35)).toEqual({ route, stop: 2 });
  expect(choose([route], [3], 10)).toBe("illegal");
  expect(choose([route], [], 3)).toBe("illegal");
});

test("an end reached over different checkers is no target until a hop decides", () => {
  expect(choose(fork, [3], 35)).toBe("ambiguous");
  expect(targetsOf(fork, [3])).toEqual([17, 21]);
  expect(choose(fork, [3, 21], 35)).toEqual({ route: fork[1], stop: 2 });
  expect(startsOf(fork)).toEqual([3]);
});

test("a round trip needs its first hop before its own square counts as its end", () => {
  expect(choose(circuit, [19], 19)).toBe("illegal");
  expect(targetsOf(circuit, [19])).toEqual([33, 37]);
  expect(choose(circuit, [19, 37], 19)).toEqual({ route: circuit[1], stop: 4 });
});

test("travelling takes what is jumped, and crowns, only at the end", () => {
  const route = { ...jump(35, 17, 3), crowns: true };
  const board = new Board(8, [
    { cell: 35, color: "red", king: false },
    ...route.captures.map((cell) => ({ cell, color: "black", king: false })),
  ]);
  travel(board, route, 0, 1);
  expect(board.checkers()).toMatchObject([{ cell: 10 }, { cell: 17, king: false }, { cell: 26 }]);
  travel(board, route, 1);
  expect(board.checkers()).toMatchObject([{ cell: 3, color: "red", king: true }]);
});

test("a move is pointed out from where its checker stands, until a jump goes another way", () => {
  expect(restOf(fork, "3x17x35", [5])).toEqual([3, 17, 35]);
  expect(restOf(fork, "3x17x35", [3, 17])).toEqual([17, 35]);
  expect(restOf(fork, "3x17x35", [3, 21])).toBeUndefined();
});

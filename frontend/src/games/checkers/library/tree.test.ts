import { expect, test } from "vitest";
import type { Schemas } from "../../../api/types";
import { alternativesTo, forkOf, linesOf, markOf, type Ply, pathOf } from "./tree";

type Move = Schemas["LibraryMove"];

function move(name: string, ...variations: Move[][]): Move {
  const route = { move: name, path: [], captures: [], crowns: false };
  return { route, fen: "", annotation: "", commentsBefore: [], comments: [], variations };
}

const spell = (plies: Ply[]) => plies.map(({ route }) => route.move).join("");
const game = [
  move("a"),
  move("b", [move("p", [move("r")]), move("q", [move("x"), move("y")])], [move("s")]),
  move("c"),
];
const lines = linesOf(game, "black", "black");

test("a variation is played instead of its move, at any depth", () => {
  expect(lines.map((line) => spell(pathOf(line)))).toEqual(["abc", "apq", "ar", "apxy", "as"]);
  expect(lines.map((line) => forkOf(line)?.route.move)).toEqual([undefined, "b", "b", "b", "b"]);
});

test("every move for one position is an alternative to the others", () => {
  expect(pathOf(lines[2] ?? lines[0]).map((ply) => spell(alternativesTo(ply)))).toEqual(["a", "bprs"]);
});

test.each([
  ["red", "red", "1red 1black 2red"],
  ["black", "red", "1black 2red 2black"],
  ["red", "black", "1red 2black 2red"],
] as const)("moves are numbered when %s opens and %s leads", (opener, leader, wanted) => {
  const [main] = linesOf(game, opener, leader);
  expect(main.plies.map(({ number, color }) => number + color).join(" ")).toBe(wanted);
});

test("numbered annotations become signs where they have one", () => {
  expect(["$1", "$14", "?!"].map(markOf)).toEqual(["!", " $14", "?!"]);
});

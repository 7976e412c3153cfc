import { expect, test } from "vitest";
import { annotate, cut, draw, endOf, isMainLine, movesTo, type Place, play, promote } from "./tree";

const start: Place = { nodes: [{ parent: 0, move: "" }], at: 0 };

/** Plays each line from the start, and stays at the end of the last. */
const grown = (...lines: string[]): Place =>
  lines.reduce(({ nodes }, line) => [...line].reduce(play, { nodes, at: 0 }), start);

const mainLine = ({ nodes }: Place): string => movesTo({ nodes, at: endOf({ nodes, at: 0 }) }).join("");

test("a move that has been tried is followed, and another opens a variation", () => {
  const place = grown("abc", "abd");
  expect(place.nodes).toHaveLength(5);
  expect([mainLine(place), movesTo(place).join(""), isMainLine(place)]).toEqual(["abc", "abd", false]);
});

test("promoting a variation within a variation keeps every move and comment", () => {
  const place = promote(annotate(grown("ab", "xy", "xz"), { comment: "Best" }));
  expect([mainLine(place), place.nodes[place.at]?.comment, place.nodes.length]).toEqual(["xz", "Best", 6]);
  expect(place.nodes.every(({ parent }, index) => index === 0 || parent < index)).toBe(true);
});

test("cutting the main line leaves the first variation in its place", () => {
  const place = cut(grown("abc", "axy", "ab"));
  expect([mainLine(place), movesTo(place).join(""), place.nodes.length]).toEqual(["axy", "a", 4]);
});

test("a shape is repainted by another colour, and rubbed out by its own", () => {
  const red = { from: 1, to: 8, color: "R" } as const;
  const repainted = draw(draw(start, { ...red, color: "G" }), red);
  expect(repainted.nodes[0]?.shapes).toEqual([red]);
  expect(draw(repainted, red).nodes[0]?.shapes).toEqual([]);
});

import { expect, test } from "vitest";
import {
  type Draft,
  seated,
  standardDraft,
  toMatch,
  withColor,
  withOwnNamesOnly,
  withoutColors,
  withSeat,
  withSeatKind,
  withSetting,
} from "./draft";
import { findMistakes } from "./mistakes";
import { isDraft } from "./remembered";
import { sample } from "./sample";
import { type Setting, stepped } from "./settings";

const typing = (typed: Partial<Record<Setting, string>>, from = standardDraft) =>
  Object.entries(typed).reduce((draft, [setting, text]) => withSetting(draft, setting as Setting, text), from);
const colors = (draft: Draft) => seated(draft).map(({ color }) => color);

test("only a name that differs from the default is sent", () => {
  const draft = withSeat(withSeat(standardDraft, 0, { name: " Ada " }), 1, { name: "Bo  Peep" });
  expect(toMatch(withOwnNamesOnly(draft, "Ada"))).toEqual({
    game: "connectx",
    options: { rows: 6, columns: 7, connect: 4, winsNeeded: 3, turnSeconds: 0 },
    seats: [
      { kind: "me", color: "red" },
      { kind: "local", color: "yellow", name: "Bo Peep" },
    ],
    public: false,
    rated: true,
  });
});

test("an open seat's old name is neither checked nor sent", () => {
  const draft = withSeatKind(withSeat(standardDraft, 1, { name: "Ada" }), 1, "open");
  expect(findMistakes(draft, "Ada")).toEqual({});
  expect(toMatch(draft).seats[1]).toEqual({ kind: "open", color: "yellow" });
});

test("a seat that comes back keeps its name, and gives up a colour that was taken meanwhile", () => {
  const away = typing({ players: "2" }, withSeat(typing({ players: "3" }), 2, { name: "Cy" }));
  const back = typing({ players: "3" }, withColor(away, 0, "blue"));
  expect(seated(back)[2]).toMatchObject({ name: "Cy", color: "red" });
});

test("a taken colour cannot be picked, and the last free one selects itself", () => {
  expect(colors(withColor(standardDraft, 1, "red"))).toEqual(["red", "yellow"]);
  const picks = ["purple", "green", "red", "yellow"] as const;
  const draft = picks.reduce((old, color, i) => withColor(old, i, color), withoutColors(typing({ players: "5" })));
  expect(colors(draft)).toEqual([...picks, "blue"]);
});

test.each([
  [{ players: "6" }, "seats", /2 to 5/],
  [{ rows: "2.5" }, "options.rows", /2 to 12/],
  [{ turnSeconds: "" }, "options.turnSeconds", /0 to 600/],
  [{ rows: "3", columns: "3" }, "options.connect", /fits in no row/],
  [{ rows: "3", columns: "4", players: "4" }, "options.connect", /that many tokens/],
])("%o is a mistake at %s", (typed, path, message) => {
  expect(findMistakes(typing(typed), "Ada")).toEqual({ [path]: expect.stringMatching(message) });
});

test("a run is allowed if only the first player gets enough tokens", () => {
  expect(findMistakes(typing({ rows: "2", columns: "5", players: "3" }), "Ada")).toEqual({});
});

test.each([" ", " ADA", "x".repeat(25), "B\u200bo"])("the name %j is a mistake", (name) => {
  expect(Object.keys(findMistakes(withSeat(standardDraft, 1, { name }), "Ada"))).toEqual(["seats.1.name"]);
});

test("a repeated or missing colour is a mistake", () => {
  for (const color of ["red", null] as const)
    expect(Object.keys(findMistakes(withSeat(standardDraft, 1, { color }), "Ada"))).toEqual(["seats.1.color"]);
});

test("stepping stays within the range, and mends what was typed outside it", () => {
  expect([stepped("turnSeconds", "3", -1), stepped("rows", "99", -1), stepped("rows", "", 1)]).toEqual([
    "0",
    "12",
    "6",
  ]);
});

test("a stored draft is used only if it is whole", () => {
  expect(isDraft(standardDraft)).toBe(true);
  for (const stored of [undefined, 7, { ...standardDraft, count: 9 }, { ...standardDraft, seats: Array(5).fill(null) }])
    expect(isDraft(stored)).toBe(false);
});

test("the preview stands a run upright when it does not fit across", () => {
  expect(sample(2, 3, 3, 2).map(({ column, row, seat }) => `${column}${row}:${seat}`)).toEqual([
    "02:0",
    "01:0",
    "00:0",
    "12:1",
  ]);
});

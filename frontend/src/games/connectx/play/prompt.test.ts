import { expect, test } from "vitest";
import { withoutIsolates } from "../../../lib/i18n";
import { promptOf } from "./prompt";

const tom = { kind: "me", name: "Tom", color: "red", playerId: 1 };
const state = { phase: "playing", round: 1, roundWinner: null, skipped: null };
const headline = (other, myId) =>
  withoutIsolates(promptOf({ turn: 0, options: { connect: 4 }, state, seats: [tom, other] }, myId).headline);

test("only someone who has a screen to themselves reads that it is their turn", () => {
  const lily = { kind: "open", name: "Lily", color: "yellow", playerId: 2 };
  expect([1, 2, 3].map((id) => headline(lily, id))).toEqual(["Your turn", "Tom’s turn", "Tom’s turn"]);
  expect(headline({ kind: "computer", level: 1, color: "yellow" }, 1)).toBe("Your turn");
  expect(headline({ ...lily, kind: "local", playerId: 1 }, 1)).toBe("Tom’s turn");
});

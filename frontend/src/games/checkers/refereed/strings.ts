import { catalogue } from "../../../ui/catalogue";
import type { Slip } from "./play";

export const slipWords = catalogue<Record<Slip, string>>({
  en: {
    ambiguous: "There is more than one way there. Make the jumps one at a time.",
    mustJump: "When you can jump, you must. Jump with a marked checker.",
    mustLand: "When you can jump, you must. Jump to a dot.",
    mustFinish: "This checker can jump again, so it must. Go on to a dot.",
    blocked: "That checker has nowhere to go. Try another.",
    notYours: "That checker belongs to the other side. Pick one of yours.",
  },
});

export const words = catalogue({
  en: {
    board: "Checkers board",
    toMove: (color: string) => `${color} to move.`,
    howToMove: (color: string) => `${color} starts. Drag a checker, or tap it and then a dot.`,
    mustJump: (color: string) => `${color} must jump! When a capture is possible, you have to take it.`,
    keepJumping: "Keep jumping!",
    chooseWay: "Keep jumping! Tap a dot to choose the way.",
    mustTakeMost: (count: number) => `You must take the most that you can: ${count}. Jump a marked checker to a dot.`,
    hint: (squares: string[], why: string) => `Follow the arrow, ${squares.join(" to ")}. ${why}`,
    takeBack: "Start over",
    marked: "must jump",
    turn: "To move",
    winner: "Winner",
    captured: (count: number) => `${count} captured`,
    moves: "Moves",
    noMoves: "Moves will be listed here.",
    skipped: "…",
    flip: "Flip the board",
    played: (color: string, squares: string[], captures: number, crowns: boolean) =>
      `${color}: ${squares.join(" to ")}${captures ? `, capturing ${captures}` : ""}${crowns ? ", crowned" : ""}.`,
  },
});

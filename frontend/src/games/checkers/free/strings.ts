import { catalogue } from "../../../ui/catalogue";
import { colorWords as side } from "../../../ui/table/strings";
import type { Color } from "../board/model";
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from "./size";

export const strings = catalogue({
  en: {
    title: "Free board",
    blurb: "A checkerboard of any size, where you make the rules.",
    open: "Open the board",
    howToPlay: [
      "No rule is enforced. Drag any checker to any empty square.",
      "Tap a checker to select it. Then you can remove it, or make it a king.",
      `Choose any size from ${MIN_SIZE}×${MIN_SIZE} to ${MAX_SIZE}×${MAX_SIZE}. Undo takes back anything.`,
      "Start with New Game and play until one colour is gone, and you can record the game on Scores, unranked.",
      "On 8×8 and 10×10, Play from here starts a refereed game from your position, which you can also copy or paste as FEN.",
      "With a keyboard, the arrow keys go from square to square, Enter picks and places, Delete removes, K crowns and Ctrl+Z undoes.",
    ],
    won: (user: string): string => `${user} won on the free board!`,
    wonAtBoard: (color: string, host: string): string => `${color} won at ${host}’s board!`,

    board: (size: number): string => `Free board, ${size} by ${size}`,
    hint: "You make the rules. Drag a checker to any empty square.",
    hintSelected: "Drag it, take it off, or make it a king.",
    hintKing: "Drag your king, or take it off.",
    hintEmpty: "The board is empty. Add a checker, or start a new game.",
    tally: (color: Color, count: number): string => `${side[color]} checkers: ${count}`,
    notSaved: "This browser cannot save the board, so a reload would lose your latest changes.",

    buttons: "Change the board",
    newGame: "New Game",
    remove: "Remove Checker",
    crown: "Make King",
    randomMove: "Random Move",
    randomPosition: "Random Position",
    clear: "Clear",
    add: (color: Color): string => `Add ${side[color]}`,
    undo: "Undo",
    redo: "Redo",

    size: "Board size",
    smaller: "Fewer squares",
    larger: "More squares",
    sizeRange: `Type a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`,
    sizeRefused: (asked: string): string =>
      `A size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}, not “${asked}”. Here is ${DEFAULT_SIZE}×${DEFAULT_SIZE}.`,
    switches: { large: "Large board", perspective: "Perspective", flipped: "Flip", preciseGrab: "Precise grab" },

    wins: (color: Color): string => `${side[color]} wins!`,
    record: "Record game",
    recordTitle: "Which colour were you?",
    recordText: "The game goes to your Scores as unranked, and everyone hears who won.",
    played: (color: Color): string => `I played ${side[color]}`,
    recordKept: "Your game is still on the board.",
    recorded: "Recorded. See Scores",
    tooLong: "This game is too long to record.",

    fen: "Copy or paste FEN",
    turn: "Side to move",
    fenNeedsSize: "Only a board of 8×8 or 10×10 can be copied as FEN.",
    fenMisplaced: "This position has no FEN: no checker may stand on gray, and only kings on the far row.",
    paste: "Paste a FEN",
    pasteHint: "Such as B:W18,K24:B12",
    setUp: "Set up the position",

    playFromHere: "Play from here",
    playNeedsSize: "Play from here (8×8, 10×10)",
    refereedTitle: "Who moves first?",
    refereedText: "From this position on, the referee keeps the rules that you choose. Your free board stays as it is.",
    moves: (color: Color): string => `${side[color]} moves`,
    misplaced: "Move the marked checkers: none may stand on gray, and only kings on the far row.",
    misplacedCell: "not allowed here",
    needsBoth: "A refereed game needs checkers of both colours.",

    place: (row: number, column: number): string => `row ${row}, column ${column}`,
    moved: (color: Color, from: string, to: string): string => `${side[color]} moved from ${from} to ${to}.`,
    removed: (color: Color, place: string): string => `${side[color]} removed from ${place}.`,
    crowned: (color: Color, place: string): string => `${side[color]} crowned at ${place}.`,
    added: (color: Color, place: string): string => `${side[color]} added at ${place}.`,
    arranged: (count: number): string => (count === 0 ? "Board cleared." : `New position of ${count} checkers.`),
    dealt: "New game.",
    undone: "Undone.",
  },
});

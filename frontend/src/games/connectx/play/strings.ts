import { catalogue } from "../../../ui/catalogue";

export const words = catalogue({
  en: {
    board: "Board",
    column: (number: number, names: readonly string[], full: boolean) =>
      `Column ${number}, ${full ? "full, " : ""}${names.length > 0 ? `from the bottom: ${names.join(", ")}` : "empty"}`,
    players: "Players",
    roundsWon: (wins: number, target: number) => `${wins} of ${target} rounds won`,
    left: "Left",
    turn: (name: string) => `${name}’s turn`,
    goal: (round: number, connect: number) => `Round ${round} · Connect ${connect}`,
    target: (wins: number) => (wins === 1 ? "One round decides it" : `First to ${wins} rounds wins`),
    keys: "Point and click, or aim with the arrow keys and press Enter.",
    dropped: (name: string, column: number) => `${name} dropped a token in column ${column}.`,
    skipped: (name: string) => `${name} ran out of time.`,
    hint: (column: string, why: string) => `Try column ${column}. ${why}`,
    full: "That column is full. Try another.",
    roundWon: (name: string, round: number) => `${name} wins round ${round}!`,
    roundDrawn: (round: number) => `Round ${round} is a draw`,
    boardFull: "The board is full.",
    nextRound: "Next round",
    paused: "Paused",
    pausedWhy: "Everyone missed two turns.",
    resume: "Resume",
    timer: "Time left",
    hurry: "Time is nearly up.",
    options: "Options",
    changeSettings: "Change settings",
    leaveTitle: "End this match?",
    leaveText: "Going back to the options ends it, and nobody wins.",
    leave: "End match",
  },
});

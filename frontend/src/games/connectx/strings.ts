import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    title: "Connect-X",
    blurb: "Drop tokens and line them up. Two to five players.",
    open: "Pick and play",
    online: "Play online",
    howToPlay: [
      "Choose the players, the size of the board and how many tokens to connect, or just press Start.",
      "Take turns to drop a token into a column. It falls to the lowest free place. Who goes first is drawn by lot.",
      "Line up enough of your own tokens, across, down or diagonally, to win the round. A full board is a drawn round.",
      "If the turn timer is on and runs out, the turn passes to the next player.",
      "The first to win the chosen number of rounds wins the game.",
    ],
    won: (user: string) => `${user} won a game of Connect-X!`,
    wonAtBoard: (color: string, host: string) => `${color} won Connect-X at ${host}’s board!`,
    categories: { standard: "Four in a row, 7×6" },
    outcomes: { won: "Won", drawn: "Drawn", lost: "Lost" },
    against: (names: string) => `vs ${names}`,
    board: (columns: number, rows: number, connect: number) => `${columns}×${rows}, connect ${connect}`,
    timer: (seconds: number) => `${seconds} s a turn`,
    target: (rounds: number) => `first to ${rounds}`,
    rounds: (tally: readonly number[]) => `Rounds ${tally.join("–")}`,
  },
});

import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    title: "Your scores",
    emptyTitle: "Your trophy shelf is ready",
    emptyText: "Finish a game and it will show up here.",
    pickGame: "Pick a game",
    counts: { played: "Played", won: "Won", drawn: "Drawn", lost: "Lost" },
    history: "History",
    game: "Game",
    date: "Date",
    details: "Details",
    result: "Result",
    length: "Length",
    against: (names: string) => `vs ${names}`,
    unranked: "Unranked",
    moves: (count: number) => `${count} ${count === 1 ? "move" : "moves"}`,
    pages: "Pages of history",
    page: (number: number) => `Page ${number}`,
    newer: "Newer",
    older: "Older",
  },
});

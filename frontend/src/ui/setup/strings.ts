import { catalogue } from "../catalogue";

export const words = catalogue({
  en: {
    kinds: { me: "Me", local: "At my screen", open: "Open", computer: "Computer" },
    whoPlays: (seat: string) => `Who plays ${seat}`,
    openSeat: "Whoever joins",
    watching: "You will only watch.",
    public: "Anyone here can join",
    listed: "Shown in the lobby on Play.",
    unlisted: "Private: only people with the link can come.",
    rated: "Rated",
    unrated: {
      local: "Games at one screen are not rated.",
      computer: "Games with the computer are not rated.",
      guest: "Guests’ games are not rated.",
    },
    guestUnrates: "If a guest joins, the game is not rated.",
    invite: "Invite a friend",
    inviteHint: "Get a link to send, or a code to scan.",
    quick: "Quick match",
    quickHint: "Play whoever is waiting.",
    isRated: "Rated",
    notRated: "Not rated",
    noClock: "No clock",
    clock: (seconds: number, increment: number) =>
      `${seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`}${increment > 0 ? ` + ${increment} s` : ""}`,
  },
});

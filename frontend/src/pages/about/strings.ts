import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    title: "About",
    welcome: (site: string) => `Welcome to ${site}`,
    intro:
      "A cosy corner for games with family and friends. Pick a game, pull up a chair, and when you win, everyone here hears the cheer.",
    promises: [
      "No ads, no tracking, and nothing loaded from anywhere else.",
      "An account is only a name and a password. Delete it whenever you like.",
      "Close the page in the middle of a game, and carry on later.",
      "Play with a finger, a mouse or the keyboard.",
    ],
    funFact: "Fun fact",
    anotherFact: "Tell me another",
    findingFact: "Finding today's facts…",
    noFact: "Today's facts did not arrive. Check your connection.",
    retryFact: "Try again",
    howToPlay: (game: string) => `How to play: ${game}`,
  },
});

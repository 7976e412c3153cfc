import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    title: "Game",
    noScreenTitle: "Nothing to show here",
    noScreenText: "This game has no board to come back to. Finished games are on your Scores page.",
    seeScores: "See scores",
  },
});

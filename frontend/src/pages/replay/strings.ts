import { catalogue } from "../../ui/catalogue";

export const words = catalogue({
  en: {
    title: "Replay",
    titleOf: (game: string) => `${game} replay`,
    noReplayTitle: "No replay for this game",
    noReplayText: "It has no moves to step through. Its result is on the Scores page.",
    seeScores: "See scores",
  },
});

import type { Color, Schemas } from "../../api/types";
import { catalogue } from "../catalogue";

export const colorWords = catalogue<Record<Color, string>>({
  en: { red: "Red", black: "Black", pink: "Pink", yellow: "Yellow", blue: "Blue", green: "Green", purple: "Purple" },
});

export const reasonWords = catalogue<Record<Schemas["Reason"], string>>({
  en: {
    no_pieces: "Every piece was captured",
    no_moves: "No move was left",
    resignation: "By resignation",
    repetition: "The same position came up three times",
    no_progress: "Too many moves without progress",
    all_clean: "Every tooth was cleaned",
    rounds_won: "First to the target",
    board_full: "The board filled up",
    agreement: "Both players agreed",
    time: "The clock ran out",
    abandonment: "The other player left",
    aborted: "The match was called off",
  },
});

export const words = catalogue({
  en: {
    freeSeat: "Free seat",
    formerPlayer: "A former player",
    wins: (name: string) => `${name} wins!`,
    draw: "It’s a draw!",
    noGame: "No game this time",
    verdict: (headline: string, reason: string) => `${headline} ${reason}.`,
    playAgain: "Play again",
    seeScores: "See scores",
  },
});

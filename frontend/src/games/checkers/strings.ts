import { catalogue } from "../../ui/catalogue";
import type { Variant } from "./rules/variants";

const variants = catalogue<Record<Variant, string>>({
  en: { english: "English", international: "International", russian: "Russian", brazilian: "Brazilian", pool: "Pool" },
});

export const words = catalogue({
  en: {
    title: "Checkers",
    blurb: "Hop, jump and get crowned. Two players, near or far.",
    playHere: "Play together",
    more: "Online and more",
    setUp: "Set up a game",
    setUpHint: "Choose the rules, the seats and a clock.",
    howToPlay: [
      "Black goes first. Move a checker one square diagonally forward: drag it, or tap it and then tap a dot.",
      "Jump over the other side’s checker to the empty square behind it, and it is captured.",
      "If you can jump, you must. If the same checker can jump again, it keeps going.",
      "A checker that reaches the far row is crowned, and that ends the move. A king moves and jumps backward too.",
      "You win when the other side has no checker left, or no move.",
      "It is a draw when a position comes up three times, or after 40 moves each with only kings moving and no capture.",
      "Those are the English rules. Set up a game to play International, Russian, Brazilian or pool, or to make jumps optional.",
      "With a keyboard, the arrow keys go from square to square, Enter picks and places, and Escape lets go.",
    ],
    variants,
    rules: (variant: Variant, optionalCaptures: boolean) =>
      `${variants[variant]} rules${optionalCaptures ? ", optional captures" : ""}`,
    under: (rules: string, hint: string) => `${rules}. ${hint}`,
    setPosition: "Set position",
    won: (user: string) => `${user} won a game of checkers!`,
    wonAtBoard: (color: string, host: string) => `${color} won at ${host}’s board!`,
  },
});

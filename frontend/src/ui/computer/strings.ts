import type { Schemas } from "../../api/types";
import { catalogue } from "../catalogue";
import type { Level } from "./levels";

export const characterWords = catalogue<Record<Level, { name: string; strength: string }>>({
  en: {
    1: { name: "Pip", strength: "Just hatched" },
    2: { name: "Clover", strength: "Easy" },
    3: { name: "Fidget", strength: "Tricky" },
    4: { name: "Sage", strength: "Clever" },
    5: { name: "Rumble", strength: "Strong" },
    6: { name: "Cinder", strength: "Champion" },
  },
});

export const words = catalogue({
  en: {
    play: "Play the computer",
    pick: "Pick your opponent",
    described: (name: string, level: number, strength: string) => `${name}, level ${level}: ${strength}`,
    named: ({ name, strength }: { name: string; strength: string }) => `${name} · ${strength}`,
    levelOf: (seat: string) => `Level of ${seat}`,
    thinking: "Thinking…",
    isThinking: (name: string) => `${name} is thinking…`,
    parting: { win: "“You got me! Well played.”", lose: "“Good try! One more?”", draw: "“That was close!”" },
  },
});

export const hintWords = catalogue<Record<NonNullable<Schemas["Hint"]["reason"]>, string>>({
  en: {
    only_move: "It is your only move.",
    wins: "It wins!",
    captures: "It makes a capture.",
    wins_piece: "It wins a piece.",
    crowns: "It makes a king.",
    saves_piece: "It saves a piece.",
    blocks: "It blocks a win.",
    double_threat: "It makes two ways to win.",
  },
});

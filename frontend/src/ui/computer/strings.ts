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
    levelOf: (seat: string) => `Level of ${seat}`,
    thinking: "Thinking",
    record: "Wins over the computer",
    wins: (name: string, won: number, played: number) =>
      played === 0 ? `${name}: not played yet` : `${name}: you won ${won} of ${played}`,
    youWon: "You got me! Well played.",
    youLost: "Good try! Shall we go again?",
    drawn: "That was close!",
  },
});

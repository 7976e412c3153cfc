import { catalogue } from "../../ui/catalogue";
import { locale } from "../../ui/language";

function seconds(ms: number): string {
  return (ms / 1_000).toLocaleString(locale, { style: "unit", unit: "second", maximumFractionDigits: 1 });
}

export const strings = catalogue({
  en: {
    title: "Whack-a-Plaque",
    blurb: "Grubby teeth keep popping up. Brush all 32 clean!",
    howToPlay: [
      "Sticky plaque is all over the teeth, and they pop up one at a time.",
      "Tap or click a tooth to brush it clean. Keys 1 to 9 work too, from the top left.",
      "Clean 32, one for each grown-up tooth, to fill in the smile. You cannot lose!",
      "At the gentle pace each tooth waits for you. Normal and quick make you hurry.",
    ],
    open: "Start brushing",
    won: (user: string) => `${user} just brushed their teeth!`,
    premise: "Sticky plaque is on the teeth!",
    how: "Tap each one to brush it. Clean 32 to fill the smile.",
    keys: "Keys 1 to 9 work too.",
    play: "Play",
    reset: "Reset",
    sound: "Sound",
    pace: "Pace",
    paces: { gentle: "Gentle", normal: "Normal", quick: "Quick" },
    hole: (number: number) => `Hole ${number}`,
    smile: "Teeth cleaned",
    outOf: (teeth: number) => `of ${teeth}`,
    allClean: "All clean!",
    wonIn: (ms: number) => `All clean in ${seconds(ms)}!`,
    time: (ms: number) => `Your time: ${seconds(ms)}`,
    best: (ms: number) => `Best: ${seconds(ms)}`,
    record: "Your best yet!",
    uncounted: "We can’t reach the site, so this game won’t be counted.",
    fates: {
      counted: "Saved to your scores.",
      kept: "We’ll save this game when the site is back.",
      refused: "The site could not count this game.",
    },
  },
});

import { language } from "./language";

/**
 * Declares the words of one part of the site. Each part keeps its catalogue in a `strings.ts` beside its code, so
 * that a game's words load with the game. Words that depend on a value are functions.
 */
export function catalogue<Words extends object>(languages: { en: Words; es?: NoInfer<Words> }): Words {
  return languages[language] ?? languages.en;
}

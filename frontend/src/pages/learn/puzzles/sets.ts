import { categoryName } from "../../../games/game";
import { findGame } from "../../../games/registry";
import { useLanguage } from "../../../lib/language";
import { usePreference } from "../../../lib/preference";
import { useSite } from "../../../session/site";
import { chosenSets } from "./memory";
import type { PuzzleSet } from "./queries";

export const nameOf = ({ game, category }: PuzzleSet): string => categoryName(findGame(game), category) ?? category;

/** One set for each game: the one that was last chosen, or else the one that fits the site and the language. */
export function useFirstChoices(sets: PuzzleSet[] = []): PuzzleSet[] {
  useLanguage();
  const site = useSite((site) => site);
  const [chosen] = usePreference(chosenSets);
  return [...new Set(sets.map(({ game }) => game))].flatMap((game) => {
    const own = sets.filter((set) => set.game === game);
    const usual = site && findGame(game)?.usualCategory?.(site);
    return own.find(({ id }) => id === chosen[game]) ?? own.find(({ category }) => category === usual) ?? own[0] ?? [];
  });
}

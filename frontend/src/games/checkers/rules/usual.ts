import { language } from "../../../lib/i18n";
import type { Site } from "../../../session/types";
import type { Variant } from "./variants";

/** The rules that most speakers of a language play, where those are not the English ones. */
const byLanguage: Partial<Record<string, Variant>> = {
  es: "spanish",
  fr: "international",
  nl: "international",
  pt: "brazilian",
  ru: "russian",
};

/** The rules to offer first: those that the site has chosen, or else those of the page's language. */
export function usualVariant(site: Pick<Site, "defaultRules" | "rulesByLanguage">): Variant {
  return (site.rulesByLanguage && byLanguage[language]) || site.defaultRules;
}

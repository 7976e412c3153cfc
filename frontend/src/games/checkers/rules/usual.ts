import { language } from "../../../lib/i18n";
import type { Site } from "../../../session/types";
import type { Variant } from "./variants";

/** The rules to offer first: those that the site has chosen, or else those of the page's language. */
export function usualVariant(site: Pick<Site, "defaultRules" | "rulesByLanguage">): Variant {
  return site.rulesByLanguage && language === "es" ? "spanish" : site.defaultRules;
}

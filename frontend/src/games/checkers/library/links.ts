import { t } from "../../../lib/i18n";
import { deviceZone } from "../../../lib/timeZone";
import { cache, siteKey } from "../../../session/cache";
import type { Site } from "../../../session/types";
import type { GameLink } from "../../game";

/** A group's player uploads nothing, and so has no library. */
export function hasLibrary(): boolean {
  return !cache.getQueryData<Site>(siteKey)?.me?.managed;
}

export function libraryLinks(): GameLink[] {
  return [
    ...(hasLibrary() ? [{ label: t("library.links.library"), to: "/library" }] : []),
    {
      label: t("library.links.download"),
      download: `api/v1/scores/pdn?${new URLSearchParams({ timeZone: deviceZone() })}`,
    },
  ];
}

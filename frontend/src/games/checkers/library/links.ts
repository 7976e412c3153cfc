import { t } from "../../../lib/i18n";
import { deviceZone } from "../../../lib/timeZone";
import { cache, siteKey } from "../../../session/cache";
import type { Site } from "../../../session/types";
import type { GameLink } from "../../game";

/** A group's player uploads nothing, and has no use for files. */
export function libraryLinks(): GameLink[] {
  if (cache.getQueryData<Site>(siteKey)?.me?.managed) return [];
  return [
    { label: t("library.links.library"), to: "/library" },
    {
      label: t("library.links.download"),
      download: `api/v1/scores/pdn?${new URLSearchParams({ timeZone: deviceZone() })}`,
    },
  ];
}

import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { useSite } from "../../session/site";
import { ButtonLink } from "../../ui/Button";

/** The way to the kiosk, on a site that has one. Its address is relative, since only loading its page enters the kiosk. */
export function KioskLink({ variant }: { variant?: "primary" }): ReactElement | undefined {
  if (!useSite((site) => site.kiosk)) return undefined;
  return (
    <ButtonLink variant={variant} icon="smile" to="kiosk">
      {t("entry.toKiosk")}
    </ButtonLink>
  );
}

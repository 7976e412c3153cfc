import type { ReactElement } from "react";
import { createPortal } from "react-dom";
import { t } from "../../lib/i18n";
import { useSiteName } from "../../session/site";
import QrCode from "../../ui/QrCode";
import { Logo } from "../page/Logo";
import { typed } from "./network";
import "./Poster.css";

/** Hidden on the screen, and printed in place of the page. The name's code keeps the paper useful once the address changes. */
export function Poster({ url, nameUrl }: { url: string; nameUrl: string | undefined }): ReactElement {
  return createPortal(
    <div className="poster" aria-hidden="true">
      <div className="poster-site">
        <Logo />
        <bdi>{useSiteName()}</bdi>
      </div>
      <p className="poster-call">{t("devices.poster.call")}</p>
      <div className="poster-code">
        <QrCode text={url} label={t("devices.qrCode")} />
      </div>
      <p>{url.startsWith("https:") ? t("devices.scan") : t("devices.poster.steps")}</p>
      <p className="poster-url" dir="ltr">
        {typed(url)}
      </p>
      {nameUrl && (
        <div className="poster-spare">
          <QrCode text={nameUrl} label={t("devices.qrCode")} />
          <p>
            {t("devices.poster.spare")}
            <b dir="ltr">{typed(nameUrl)}</b>
          </p>
        </div>
      )}
    </div>,
    document.body,
  );
}

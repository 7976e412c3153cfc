import { lazy, type ReactElement, Suspense, useRef, useState } from "react";
import { useLink } from "../../features/join/useLink";
import { copyText } from "../../lib/copyText";
import { rich, t } from "../../lib/i18n";
import { Link } from "../../lib/router";
import { useMe } from "../../session/site";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import "../../features/join/link.css";
import "./Invite.css";

// The link is enough if the code cannot be fetched.
const QrCode = lazy<(props: { text: string; label: string }) => ReactElement | null>(() =>
  import("../../ui/QrCode").catch(() => ({ default: () => null })),
);

/** The ways to pass a match's link on. */
export function Invite({ id, title }: { id: string; title: string }): ReactElement {
  const { href, onlyHere } = useLink(`match/${id}`);
  const admin = useMe()?.admin;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();

  async function copy(): Promise<void> {
    if (!field.current) return;
    field.current.select(); // to be copied by hand, should the browser refuse
    setCopied(await copyText(href, field.current));
  }

  function share(): void {
    navigator.share({ title, url: href }).catch((error: Error) => (error.name === "AbortError" ? undefined : copy()));
  }

  return (
    <div className="invite">
      <div className="link-code">
        <Suspense>
          <QrCode text={href} label={t("room.qrCode")} />
        </Suspense>
      </div>
      <div className="invite-ways">
        <p role="status">
          {copied === undefined ? t("room.sendLink") : copied ? t("room.copied") : t("room.copyByHand")}
        </p>
        <Button variant="primary" icon={copied ? "check" : undefined} onClick={copy}>
          {t("room.copy")}
        </Button>
        {"share" in navigator && <Button onClick={share}>{t("room.share")}</Button>}
      </div>
      <input
        className="link-text"
        ref={field}
        readOnly
        aria-label={t("room.link")}
        value={href}
        onFocus={({ target }) => target.select()}
      />
      {onlyHere && (
        <p className="invite-warning" role="note">
          <Icon name="alert" />
          <span>
            {rich("room.onlyHere", {
              admin: admin ? "yes" : "no",
              strong: (text) => <strong>{text}</strong>,
              link: (text) => <Link to="/admin/devices">{text}</Link>,
            })}
          </span>
        </p>
      )}
    </div>
  );
}

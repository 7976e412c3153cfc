import { useMutation, useQuery } from "@tanstack/react-query";
import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";
import { t } from "../../lib/i18n";
import { useLocation } from "../../lib/router";
import { api, ask } from "../../session/client";
import { onPush } from "../../session/live";
import { useSite } from "../../session/site";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Empty } from "../../ui/States";
import { useLink } from "../join/useLink";
import { Pending } from "../request/Failure";
import { loginLinkQuery } from "./loginLink";
import "../join/link.css";
import "./OtherDevice.css";

// The link is enough if the code cannot be fetched.
const QrCode = lazy<(props: { text: string; label: string }) => ReactElement | null>(() =>
  import("../../ui/QrCode").catch(() => ({ default: () => null })),
);

/**
 * Shows a code that logs another device in, and leads it to this page or else to Play. It is left out at a shared
 * screen, and for a managed player, who has a card.
 */
export function OtherDevice({ toThisPage }: { toThisPage?: boolean }): ReactElement | null {
  const { pathname } = useLocation();
  const [open, setOpen] = useState(false);
  const { mutate, data, error } = useMutation({
    mutationFn: async () => {
      const { token, msLeft } = await ask(api.POST("/api/v1/me/login-link"));
      return { token, endsAt: Date.now() + msLeft };
    },
    gcTime: 0,
  });
  if (useSite(({ me, screen }) => Boolean(me?.managed || screen))) return null;

  function show(): void {
    setOpen(true);
    mutate();
  }

  return (
    <>
      <Button icon="wifi" aria-haspopup="dialog" onClick={show}>
        {t("link.open")}
      </Button>
      <Dialog open={open} title={t("link.open")} onClose={() => setOpen(false)}>
        {data ? (
          <Code key={data.token} {...data} path={toThisPage ? `link?next=${pathname}` : "link"} onRenew={show} />
        ) : (
          <Pending error={error} onRetry={show} />
        )}
      </Dialog>
    </>
  );
}

interface CodeProps {
  token: string;
  endsAt: number;
  path: string;
  onRenew: () => void;
}

function Code({ token, endsAt, path, onRenew }: CodeProps): ReactElement {
  const { href, onlyHere } = useLink(`${path}#${token}`);
  const { error, errorUpdatedAt, refetch } = useQuery({
    ...loginLinkQuery(token),
    refetchInterval: ({ state }) => !state.error && Math.max(1000, endsAt - Date.now()),
  });
  useEffect(() => onPush(({ type }) => type === "account" && void refetch()), [refetch]);

  if (error?.code === "link_expired") {
    const cause = errorUpdatedAt < endsAt - 5000 ? "used" : "old";
    return (
      <div role="status">
        <Empty
          title={t(`link.ended.${cause}.title`)}
          text={t(`link.ended.${cause}.text`)}
          mood={cause === "used" ? "happy" : "asleep"}
        >
          <Button icon="restart" onClick={onRenew}>
            {t("link.renew")}
          </Button>
        </Empty>
      </div>
    );
  }
  return (
    <div className="other-device">
      <div className="link-code">
        <Suspense>
          <QrCode text={href} label={t("link.qrCode")} />
        </Suspense>
      </div>
      <div className="other-device-ways">
        <p>{t("link.scan")}</p>
        <CopyButton variant="primary" text={href}>
          {t("room.copy")}
        </CopyButton>
      </div>
      <input
        className="link-text"
        readOnly
        aria-label={t("link.link")}
        value={href}
        onFocus={({ target }) => target.select()}
      />
      <p role="note">
        {t("link.keepPrivate")} {onlyHere && <strong>{t("link.onlyHere")}</strong>}
      </p>
    </div>
  );
}

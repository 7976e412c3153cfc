import { type MouseEvent, type ReactElement, useEffect, useId } from "react";
import { t, withoutIsolates } from "../../lib/i18n";
import { saveFile } from "../../lib/saveFile";
import { useSiteName } from "../../session/site";
import type { Me } from "../../session/types";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { markSaved } from "./freshCode";
import { NewCodeButton } from "./NewCode";
import "./CodePanel.css";

interface CodePanelProps {
  me: Me;
  code: string | undefined;
  onSaved?: () => void;
}

/** Without the code, which was shown in another tab or an earlier login, it offers to make a new one. */
export default function CodePanel({ me, code, onSaved }: CodePanelProps): ReactElement {
  const titleId = useId();
  const siteName = useSiteName();

  useEffect(() => {
    if (code) announce(t("recovery.panel.arrived", { start: code.slice(0, 4) }));
  }, [code]);

  function dismiss({ currentTarget }: MouseEvent): void {
    currentTarget.closest("main")?.focus({ preventScroll: true });
    markSaved(me.id);
    onSaved?.();
  }

  return (
    <section className="card code-panel" aria-labelledby={titleId}>
      <div>
        <h2 id={titleId}>{t(code ? "recovery.panel.title" : "recovery.reminder.title")}</h2>
        <p>{t(code ? "recovery.panel.text" : "recovery.reminder.text")}</p>
      </div>
      <div>
        {code && <code translate="no">{code}</code>}
        <div className="code-panel-actions">
          {code ? (
            <>
              <CopyButton text={code}>{t("recovery.panel.copy")}</CopyButton>
              <Button onClick={() => download(siteName, me.username, code)}>{t("recovery.panel.download")}</Button>
            </>
          ) : (
            <NewCodeButton />
          )}
          <Button variant="primary" icon="check" onClick={dismiss}>
            {t("recovery.panel.dismiss")}
          </Button>
        </div>
      </div>
    </section>
  );
}

function download(siteName: string, username: string, code: string): void {
  const address = new URL("recover", document.baseURI).href;
  const text = t("recovery.panel.file", { siteName, username, code, address });
  saveFile(t("recovery.panel.fileName"), new Blob([withoutIsolates(text)], { type: "text/plain;charset=utf-8" }));
}

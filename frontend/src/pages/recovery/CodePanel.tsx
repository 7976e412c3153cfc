import { type MouseEvent, type ReactElement, useEffect, useId } from "react";
import { siteName } from "../../api/site";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { saveFile } from "../../ui/saveFile";
import { dismissCode } from "./freshCode";
import { words } from "./strings";
import "./CodePanel.css";

export default function CodePanel({ username, code }: { username: string; code: string }): ReactElement {
  const titleId = useId();
  useEffect(() => announce(words.panel.arrived(code)), [code]);

  function download(): void {
    const address = new URL("recover", document.baseURI).href;
    const text = words.panel.file({ siteName, username, code, address });
    saveFile(words.panel.fileName, new Blob([text], { type: "text/plain;charset=utf-8" }));
  }

  function dismiss({ currentTarget }: MouseEvent): void {
    currentTarget.closest("main")?.focus({ preventScroll: true });
    dismissCode();
  }

  return (
    <section className="card code-panel" aria-labelledby={titleId}>
      <div>
        <h2 id={titleId}>{words.panel.title}</h2>
        <p>{words.panel.text}</p>
      </div>
      <div>
        <code translate="no">{code}</code>
        <div className="code-panel-actions">
          <CopyButton text={code}>{words.panel.copy}</CopyButton>
          <Button onClick={download}>{words.panel.download}</Button>
          <Button variant="primary" icon="check" onClick={dismiss}>
            {words.panel.dismiss}
          </Button>
        </div>
      </div>
    </section>
  );
}

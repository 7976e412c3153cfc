import { catalogues } from "virtual:catalogues";
import { type ReactElement, useState } from "react";
import { createPortal } from "react-dom";
import { language, t } from "../../lib/i18n";
import { switchLanguage } from "../../lib/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorText } from "../../ui/Field";
import "./LanguageSwitch.css";

/** A globe that opens the languages, each under its own name, for someone who cannot read this one. */
export function LanguageSwitch({ onPick = switchLanguage }: { onPick?: typeof switchLanguage }): ReactElement {
  const [state, setState] = useState<"closed" | "open" | "failed">("closed");
  return (
    <>
      <Button icon="globe" aria-haspopup="dialog" onClick={() => setState("open")}>
        {t("language.name")}
      </Button>
      {/* A footer may be hidden at any moment, and a hidden dialog would leave the whole page dead. */}
      {createPortal(
        <Dialog open={state !== "closed"} title={t("language.title")} onClose={() => setState("closed")}>
          <div className="languages">
            {Object.entries(catalogues).map(([code, { name }]) => (
              <Button
                key={code}
                lang={code}
                icon={code === language ? "check" : undefined}
                aria-current={code === language}
                onClick={async () => setState((await onPick(code)) ? "closed" : "failed")}
              >
                {name}
              </Button>
            ))}
          </div>
          {state === "failed" && <ErrorText>{t("language.notLoaded")}</ErrorText>}
          <p className="field-note">{t("language.translated")}</p>
        </Dialog>,
        document.body,
      )}
    </>
  );
}

import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorText } from "../../ui/Field";
import { Glyph, Tool } from "../replay/Tool";
import { type Source, useAnalyse, wordsOf } from "./useAnalyse";

/** Takes a game to the analysis board. A compact one is only a picture, for a row of tools. */
export function AnalyseButton({ source, compact }: { source: Source; compact?: boolean }): ReactElement {
  const { mutate, reset, isPending, error } = useAnalyse();
  const press = { busy: isPending, onClick: () => mutate(source) };
  const refusal = <ErrorText>{wordsOf(error)}</ErrorText>;
  return compact ? (
    <>
      <Tool label={t("analysis.analyse")} glyph="lens" {...press} />
      <Dialog open={error !== null} title={t("analysis.analyse")} onClose={reset}>
        {refusal}
      </Dialog>
    </>
  ) : (
    <>
      <Button {...press}>
        <Glyph name="lens" />
        {t("analysis.analyse")}
      </Button>
      {refusal}
    </>
  );
}

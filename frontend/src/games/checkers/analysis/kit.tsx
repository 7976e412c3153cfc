import { type ReactElement, useState } from "react";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Select } from "../../../ui/Select";
import { type AnalysisKit, defineKit, type NewAnalysisProps } from "../../analysisKit";
import { Piece } from "../Art";
import { SquareNumbersSwitch } from "../look/SquareNumbersSwitch";
import { CopyFen } from "../rules/CopyFen";
import { RuleSet } from "../rules/RuleSet";
import { rulesOf } from "../rules/rulesOf";
import { useChosenRules } from "../rules/useChosenRules";
import { useOffered } from "../rules/useOffered";
import { seatColors } from "../rules/variants";

export const kit: AnalysisKit = defineKit<"checkers">({
  NewAnalysis,
  colors: ({ options }) => seatColors(options.variant),
  Piece,
  aspect: () => 1,
  flips: true,
  optionsAt: ({ options, state, moves }) => (moves.length > 0 ? { ...options, fen: state.fen } : options),
  tools: ({ options, state }) => (
    <>
      <RuleSet {...rulesOf(options)} />
      <CopyFen fen={state.fen} />
      <SquareNumbersSwitch />
    </>
  ),
});

function NewAnalysis({ onStart, busy, error }: NewAnalysisProps): ReactElement {
  const offered = useOffered();
  const [rules] = useChosenRules();
  const [variant, setVariant] = useState(rules.variant);
  const [fen, setFen] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onStart({ variant, fen: fen.trim() || undefined });
      }}
    >
      <Select
        label={t("rules.ruleSet")}
        value={variant}
        options={offered.map((each) => [each, t(`checkers.variants.${each}`)])}
        onChange={setVariant}
      />
      <Field
        label={t("analysis.fen")}
        hint={t("freeboard.pasteHint")}
        error={error}
        value={fen}
        maxLength={1024}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setFen(target.value)}
      />
      <Button type="submit" variant="primary" busy={busy}>
        {t("analysis.analyse")}
      </Button>
    </form>
  );
}

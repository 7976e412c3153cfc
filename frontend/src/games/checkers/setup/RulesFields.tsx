import type { ReactElement } from "react";
import { Switch } from "../../../ui/Switch";
import { RuleSet } from "../rules/RuleSet";
import { VariantChoice } from "../rules/VariantChoice";
import { type Rules, variants } from "../rules/variants";
import { words as gameWords } from "../strings";
import { words } from "./strings";

export function RulesFields({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }): ReactElement {
  return (
    <div className="checkers-setup-rules">
      <p className="checkers-setup-title" aria-hidden="true">
        {gameWords.title}
      </p>
      <RuleSet {...rules} />
      <VariantChoice among={variants} chosen={rules.variant} onChange={(variant) => onChange({ ...rules, variant })} />
      <Switch
        label={words.optionalCaptures}
        checked={rules.optionalCaptures}
        onChange={(optionalCaptures) => onChange({ ...rules, optionalCaptures })}
      />
    </div>
  );
}

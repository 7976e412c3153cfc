import type { ReactElement } from "react";
import { BoardRule, RuleSet } from "./RuleSet";
import { useChosenRules } from "./useChosenRules";

/** The rule set by which this browser would start a game. */
export default function ChosenRules(): ReactElement {
  const [rules] = useChosenRules();
  return (
    <div className="chosen-rules">
      <RuleSet {...rules} />
      <BoardRule variant={rules.variant} />
    </div>
  );
}

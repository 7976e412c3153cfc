import type { ReactElement } from "react";
import { t } from "../../../lib/i18n";
import { Select } from "../../../ui/Select";
import { chosenSets } from "./memory";
import { type PuzzleSet, useOverview } from "./queries";
import { nameOf } from "./sets";

interface SetChoiceProps {
  current: PuzzleSet;
  onChosen?: (id: string) => void;
}

/** Chooses among a game's sets, if it has several. This browser remembers the choice. */
export function SetChoice({ current, onChosen }: SetChoiceProps): ReactElement | undefined {
  const sets = useOverview().data?.sets.filter(({ game }) => game === current.game) ?? [];
  if (sets.length < 2) return undefined;
  function choose(id: string): void {
    chosenSets.set({ ...chosenSets.get(), [current.game]: id });
    onChosen?.(id);
  }
  const options = sets.map((set) => [set.id, nameOf(set)] as const);
  return <Select label={t("rules.ruleSet")} value={current.id} options={options} onChange={choose} />;
}

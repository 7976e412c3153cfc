import type { MessageKey } from "../lib/i18n";
import type { GameName, NewMatch } from "../session/types";
import { useChosenRules } from "./checkers/rules/useChosenRules";

/** The form of a game that is played on its ladder. It must be one that could be rated, or a win would not count. */
export interface LadderKit {
  title: MessageKey;
  options: NewMatch["options"];
}

/** A game that is left out plays with its defaults. These are not in the registry, which is part of the first script. */
export function useLadderKits(): Partial<Record<GameName, LadderKit>> {
  const [{ variant }] = useChosenRules();
  return {
    checkers: { title: "checkers.title", options: { variant } },
    connectx: { title: "connectx.connectFour", options: { winsNeeded: 1, turnSeconds: 0 } },
  };
}

import type { Score } from "../../../api/types";
import type { ScoreRow } from "../../game";
import { strings } from "../strings";
import { words } from "./strings";

/** A run has no opponent and no moves: its row tells the pace and the time. */
export function scoreRow({ category, durationMs }: Score): ScoreRow {
  const paces: Record<string, string> = strings.paces;
  return {
    outcome: words.outcome,
    icon: "star",
    details: words.pace(paces[category] ?? category),
    length: words.time(durationMs),
  };
}

import type { GameName } from "../session/types";
import type { AnalysisKit } from "./analysisKit";
import { kit as checkers } from "./checkers/analysis/kit";
import { kit as connectx } from "./connectx/analysis/kit";

/** The games that can be analysed. They are not in the registry, which is part of the first script. */
export const analysisKits: Partial<Record<GameName, AnalysisKit>> = { checkers, connectx };

import { t } from "../../lib/i18n";
import type { Color, Match } from "../../session/types";
import { verdictOf } from "../table/result";
import { seatLabel } from "../table/seats";
import { type Shade, shadeOf } from "../table/sides";

/** Who played and how it ended. The player knows nothing else of a match. */
export interface GameSummary {
  players: readonly { name: string; color: Color; shade: Shade; won: boolean }[];
  headline: string;
  reason: string;
  /** Both, as a screen reader hears them after the last step. */
  ending: string;
}

export function summaryOf(match: Match): GameSummary {
  const { headline, reason } = verdictOf(match, undefined);
  const players = match.seats.map((seat, index) => ({
    name: seatLabel(seat, match.game),
    color: seat.color,
    shade: shadeOf(match.game, seat.color),
    won: index === match.result?.winner,
  }));
  return { players, headline, reason, ending: t("table.verdict", { headline, reason }) };
}

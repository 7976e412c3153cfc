import { seatName } from "../../features/table/seats";
import { formatList, formatScore, t } from "../../lib/i18n";
import type { Schemas, Score } from "../../session/types";
import type { ScoreRow } from "../game";

/** The round wins are in the order of the names: mine, and then each opponent's. */
export function scoreRow({ options, outcome, seat, seats, tally = [] }: Score): ScoreRow {
  const { columns, rows, connect, turnSeconds, winsNeeded } = options as Required<Schemas["ConnectXOptions"]>;
  const opponents = seats.filter((_, other) => other !== seat).map((sitter) => seatName(sitter, "connectx"));
  const wins = [tally[seat] ?? 0, ...tally.filter((_, other) => other !== seat)];
  const details = [
    t("connectx.against", { names: formatList(opponents) }),
    t("connectx.board", { columns, rows, connect }),
    t("connectx.target", { rounds: winsNeeded }),
  ];
  if (turnSeconds > 0) details.push(t("connectx.timer", { seconds: turnSeconds }));
  return {
    outcome: t(`connectx.outcomes.${outcome}`),
    details: details.join(" · "),
    length: t("connectx.rounds", { tally: formatScore(wins) }),
  };
}

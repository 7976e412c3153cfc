import { formatScore, t } from "../../lib/i18n";
import type { Match, Me, NewMatch, Schemas, Score, Seat } from "../../session/types";
import { seatName, unnamedSide } from "./seats";

interface Verdict {
  headline: string;
  reason: string;
  /** A win for anyone at this screen is a win, and so is any win that is only being watched. */
  feeling: "win" | "lose" | "draw";
}

export function verdictOf({ game, result, seats, state }: Match, myId: number | undefined): Verdict {
  const winner = seats[result?.winner ?? -1];
  const mine = seats.filter(({ playerId }) => playerId === myId);
  const lost = mine.length > 0 && winner?.playerId !== myId;
  // People who share a screen read the same words, so those speak to neither.
  const reader = winner && mine.length === 1 ? (lost ? "lost" : "won") : undefined;
  const reason = result ? reasonFor(result.reason, winner ? reader : "drawn", seats.length) : "";
  if (winner) {
    const color = unnamedSide(winner, game);
    const headline = color ? t("side.wins", { color }) : t("table.wins", { name: seatName(winner, game) });
    const wins = result?.reason === "rounds_won" && "wins" in state && [...state.wins].sort((a, b) => b - a);
    return {
      headline,
      reason: wins ? t("table.finalScore", { score: formatScore(wins) }) : reason,
      feeling: lost ? "lose" : "win",
    };
  }
  const undecided = seats.some(({ left }) => left) ? t("table.noWinner") : t("table.draw", { game });
  const unplayed = result?.reason === "aborted" || result?.reason === "no_show";
  return { headline: unplayed ? t("table.noGame") : undecided, reason, feeling: "draw" };
}

/** Why a game ended, for someone who had this outcome. At a larger table there is no one opponent to speak of. */
export function reasonFor(reason: Schemas["Reason"], outcome: Score["outcome"] | undefined, seats: number): string {
  return t(`reason.${reason}`, { outcome: (seats === 2 && outcome) || "other" });
}

/** The setup of another match like this one. A name is kept only if it was typed: an account's own is looked up. */
export function sameAgain({ game, options, seats, clock }: Match, me: Me | null | undefined): NewMatch {
  const typed = ({ kind, name, playerId, memberId }: Seat): boolean =>
    name !== "" &&
    !memberId &&
    (kind === "local" || (kind === "me" && playerId === me?.id && ![me.username, me.nickname].includes(name)));
  return {
    game,
    options,
    clock: clock && { seconds: clock.seconds, increment: clock.increment },
    seats: seats.map((seat) => ({
      kind: seat.kind,
      color: seat.color,
      level: seat.level,
      memberId: seat.memberId,
      ...(typed(seat) && { name: seat.name }),
    })),
  };
}

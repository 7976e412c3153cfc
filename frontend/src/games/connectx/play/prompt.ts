import { seatName } from "../../../features/table/seats";
import { t } from "../../../lib/i18n";
import type { MatchOf } from "../../../session/types";

export interface Prompt {
  headline: string;
  detail: string;
  /** The seat that it speaks of. */
  seat: number | null;
  /** What any player may do to go on. */
  onward?: { type: "next" | "resume"; label: string };
}

export function nameOf({ seats }: MatchOf<"connectx">, seat: number | null | undefined): string {
  const sitter = seats[seat ?? -1];
  return sitter ? seatName(sitter, "connectx") : "";
}

/** Where an unfinished match stands. */
export function promptOf(match: MatchOf<"connectx">, myId: number | undefined): Prompt {
  const { turn, options } = match;
  const { phase, round, roundWinner, skipped } = match.state;
  const goal = t("connectx.play.goal", { round, connect: options.connect });
  if (phase === "paused") {
    return {
      headline: t("connectx.play.paused"),
      detail: t("connectx.play.pausedWhy"),
      seat: null,
      onward: { type: "resume", label: t("connectx.play.resume") },
    };
  }
  if (phase === "round_over") {
    const onward = { type: "next", label: t("connectx.play.nextRound") } as const;
    if (roundWinner === null)
      return {
        headline: t("connectx.play.roundDrawn", { round }),
        detail: t("connectx.play.boardFull"),
        seat: null,
        onward,
      };
    const headline = t("connectx.play.roundWon", { name: nameOf(match, roundWinner), round });
    return { headline, detail: t("connectx.play.target", { wins: options.winsNeeded }), seat: roundWinner, onward };
  }
  const detail = skipped === null ? goal : t("connectx.play.skipped", { name: nameOf(match, skipped) });
  const onTurn = match.seats[turn ?? -1];
  // People who share a screen are told apart by name.
  const mine = match.seats.filter(({ playerId }) => playerId === myId);
  if (mine.length === 1 && mine[0] === onTurn) return { headline: t("play.yourTurn"), detail, seat: turn };
  const headline = onTurn?.kind === "computer" ? "computer.isThinking" : "connectx.play.turn";
  return { headline: t(headline, { name: nameOf(match, turn) }), detail, seat: turn };
}

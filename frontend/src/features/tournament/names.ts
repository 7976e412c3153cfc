import { formatNumber, isolate, t } from "../../lib/i18n";
import { knownName } from "../../session/known";
import type { Schemas } from "../../session/types";
import type { Player, Tournament } from "./useTournament";

/** Kid mode hides a name that somebody typed. */
export function tournamentName({ name }: { name: string }): string {
  return name || t("tournament.unnamed");
}

export function playerName({ id, kind, name, accountId }: Player): string {
  if (kind === "deleted") return t("seat.formerPlayer");
  return knownName(accountId, name) || t("tournament.playerNumber", { number: id });
}

/** Gives each player's name by their id in the tournament. */
export function namesOf({ players }: Pick<Tournament, "players">): (id: number | null | undefined) => string {
  const byId = new Map(players.map((player) => [player.id, player]));
  return (id) => {
    const player = byId.get(id ?? 0);
    return player ? playerName(player) : "";
  };
}

/** Points as players write them, such as 2½. */
export function formatPoints(points: number): string {
  const whole = Math.floor(points);
  const part = ["", "¼", "½", "¾"][(points - whole) * 4];
  if (part === undefined) return formatNumber(points);
  return whole === 0 && part ? part : isolate(formatNumber(whole) + part);
}

/** What each side of a pairing scored. */
export function pointsOf({ winner, kind }: Schemas["PairingResult"], points: Tournament["points"]): string[] {
  const drawn = winner === null && (kind === "played" || kind === "entered");
  return [0, 1].map((side) => formatPoints(drawn ? points.draw : side === winner ? points.win : 0));
}

/** A result as a score sheet has it, such as 1–0. It runs from the left, and so must the names beside it. */
export function formatResult(result: Schemas["PairingResult"], points: Tournament["points"]): string {
  return pointsOf(result, points).join("–");
}

/** Where a tournament has got to, such as "Round 2 of 5". */
export function describeStage({ state, format, round, rounds }: Tournament): string {
  if (state === "waiting" || state === "finished") return t(`tournament.state.${state}`);
  return format === "arena" ? t("tournament.arenaRuns") : t("tournament.roundOf", { round, rounds });
}

/** The link that joins a tournament. Its code is the fragment, which stays out of logs and Referer. */
export function joinPath(code: string): string {
  return `join-event#${code}`;
}

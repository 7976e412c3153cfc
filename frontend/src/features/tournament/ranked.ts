import { t } from "../../lib/i18n";
import type { Schemas } from "../../session/types";
import { formatPoints } from "./names";
import type { Player, Tournament } from "./useTournament";

export type Ranked = Schemas["TournamentStanding"] & { player: Player };

/** The standings, each with its player. */
export function ranked({ players, standings }: Tournament): Ranked[] {
  const byId = new Map(players.map((player) => [player.id, player]));
  return standings.flatMap((standing) => {
    const player = byId.get(standing.playerId);
    return player ? [{ ...standing, player }] : [];
  });
}

/** Whether someone has earned a medal. With no points they have not, even where so few scored that their place is third. */
export function onPodium({ place, points }: { place: number; points: number }): boolean {
  return place <= 3 && points > 0;
}

/** Such as "2½ points". Languages differ on the plural after a half, so the message is given both parts. */
export function describePoints(points: number): string {
  return t("award.points", {
    whole: Math.floor(points),
    half: !Number.isInteger(points),
    points: formatPoints(points),
  });
}

import type { ReactElement } from "react";
import { knownPerson } from "../../session/known";
import type { Match } from "../../session/types";
import { Character, moodOf } from "../computer/Character";
import { levelOf } from "../computer/levels";
import { PlayerPicture } from "../group/PlayerPicture";

/** A computer's character, or the picture of someone in my group, by which a child finds their seat. Others have none. */
export function SeatFace({ match, seat }: { match: Match; seat: number }): ReactElement | null {
  const sitter = match.seats[seat];
  const level = levelOf(sitter);
  if (level) return <Character level={level} mood={moodOf(match, seat)} />;
  const picture = knownPerson(sitter?.kind === "local" ? sitter.memberId : sitter?.playerId)?.picture;
  return picture === undefined ? null : <PlayerPicture picture={picture} />;
}

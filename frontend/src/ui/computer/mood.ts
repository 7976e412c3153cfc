import type { Match } from "../../api/types";
import type { Mood } from "./Character";

/** How the character in a seat looks. */
export function moodOf({ status, turn, result }: Match, seat: number): Mood {
  if (status === "playing") return turn === seat ? "thinking" : "happy";
  if (!result || result.winner === null) return "happy";
  return result.winner === seat ? "cheering" : "amazed";
}

/** The computer's seat that speaks at the end: the winner's, or else the first. It is -1 if there is none. */
export function rivalOf({ seats, result }: Match): number {
  const winner = result?.winner ?? -1;
  return seats[winner]?.kind === "computer" ? winner : seats.findIndex(({ kind }) => kind === "computer");
}

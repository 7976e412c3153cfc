import type { Match } from "../../api/types";
import { seatName } from "./seats";
import { offerWords, words } from "./strings";

/** What changed between two versions that the board does not explain, for whoever has the seats `own`. */
export function newsOf(before: Match, after: Match, own: readonly number[]): string | undefined {
  if (after.status !== "playing") return undefined;
  if (after.moves < before.moves) return before.rated ? words.tookBackRated : words.tookBack;
  const leaver = after.seats.find(({ left }, number) => left && !before.seats[number]?.left && !own.includes(number));
  if (leaver) return words.left(seatName(leaver));
  const { offer } = before;
  if (!offer || !own.includes(offer.seat) || after.offer?.seat === offer.seat) return undefined;
  const withdrawn = offer.type === "offer_takeback" && before.turn === offer.seat && after.moves > before.moves;
  return withdrawn ? undefined : offerWords[offer.type].declined;
}

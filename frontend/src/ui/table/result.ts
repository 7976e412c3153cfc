import type { Match, Me, NewMatch, Seat } from "../../api/types";
import { seatName } from "./seats";
import { reasonWords, words } from "./strings";

interface Verdict {
  headline: string;
  reason: string;
  /** A win for anyone at this screen is a win, and so is any win that is only being watched. */
  feeling: "win" | "lose" | "draw";
}

export function verdictOf({ result, seats }: Match, myId: number | undefined): Verdict {
  const reason = result ? reasonWords[result.reason] : "";
  const winner = seats[result?.winner ?? -1];
  if (!winner) return { headline: result?.reason === "aborted" ? words.noGame : words.draw, reason, feeling: "draw" };
  const lost = winner.playerId !== myId && seats.some((seat) => seat.playerId === myId);
  return { headline: words.wins(seatName(winner)), reason, feeling: lost ? "lose" : "win" };
}

/** The setup of another match like this one. A name is kept only if it was typed: an account's own is looked up. */
export function sameAgain({ game, options, seats }: Match, me: Me | null | undefined): NewMatch {
  const typed = ({ kind, name, playerId }: Seat): boolean =>
    name !== "" && (kind === "local" || (kind === "me" && playerId === me?.id && name !== me.username));
  return {
    game,
    options,
    seats: seats.map((seat) => ({ kind: seat.kind, color: seat.color, ...(typed(seat) && { name: seat.name }) })),
  };
}

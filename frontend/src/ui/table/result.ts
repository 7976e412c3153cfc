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

/** Who wants a rematch that has not been made yet, as told to whoever has the seats `own`. */
export function wishOf({ rematch, seats }: Match, own: readonly number[]): string | undefined {
  if (!rematch || rematch.id) return undefined;
  const others = seats.filter((_, number) => rematch.seats.includes(number) && !own.includes(number));
  return others.length > 0 ? words.wantRematch(others.map(seatName)) : words.rematchAsked;
}

/** The setup of another match like this one. A name is kept only if it was typed: an account's own is looked up. */
export function sameAgain({ game, options, seats, clock }: Match, me: Me | null | undefined): NewMatch {
  const typed = ({ kind, name, playerId }: Seat): boolean =>
    name !== "" &&
    (kind === "local" || (kind === "me" && playerId === me?.id && ![me.username, me.nickname].includes(name)));
  return {
    game,
    options,
    clock: clock && { seconds: clock.seconds, increment: clock.increment },
    seats: seats.map((seat) => ({
      kind: seat.kind,
      color: seat.color,
      level: seat.level,
      ...(typed(seat) && { name: seat.name }),
    })),
  };
}

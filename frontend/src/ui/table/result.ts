import type { Match, NewMatch } from "../../api/types";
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

/** The setup of another match like this one. Only a local seat keeps its name: the others are named by who sits. */
export function sameAgain({ game, options, seats }: Match): NewMatch {
  return {
    game,
    options,
    seats: seats.map(({ kind, name }) => (kind === "local" && name ? { kind, name } : { kind })),
  };
}

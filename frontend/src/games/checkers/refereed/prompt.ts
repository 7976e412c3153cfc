import type { MatchOf } from "../../../api/types";
import { colorWords } from "../../../ui/table/strings";
import type { Entry } from "./play";
import { slipWords, words } from "./strings";

export interface Prompt {
  text: string;
  /** A rule is being pointed out, or something went wrong. */
  tone: "plain" | "rule" | "trouble";
}

/** The line under the board: what to do now, or why the last try did not work. */
export function promptOf(match: MatchOf<"checkers">, { entered, sent, slip }: Entry, mayMove: boolean): Prompt {
  const seat = match.seats[match.turn ?? -1];
  if (match.status !== "playing" || !seat) return { text: "", tone: "plain" };
  const color = colorWords[seat.color];
  if (sent) return { text: words.toMove(colorWords[seat.color === "red" ? "black" : "red"]), tone: "plain" };
  if (slip) return { text: slipWords[slip], tone: "rule" };
  if (entered.length > 1) return { text: words.keepJumping, tone: "rule" };
  if (mayMove && match.state.routes[0]?.captures.length) return { text: words.mustJump(color), tone: "rule" };
  return { text: (mayMove && !match.state.last ? words.howToMove : words.toMove)(color), tone: "plain" };
}

import { shadeOf } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import type { MatchOf } from "../../../session/types";
import { type Rules, rulesOf } from "../rules/rulesOf";
import { facts } from "../rules/variants";
import type { Entry } from "./play";
import { forks, type Route } from "./routes";

export interface Prompt {
  text: string;
  /** A rule is being pointed out, a hint given, or something went wrong. */
  tone: "plain" | "rule" | "hint" | "error";
}

/** The line under the board: what to do now, or why the last try did not work. */
export function promptOf(match: MatchOf<"checkers">, entry: Entry, mayMove: boolean): Prompt {
  const seat = match.seats[match.turn ?? -1];
  if (match.status !== "playing" || !seat) return { text: "", tone: "plain" };
  const color = shadeOf("checkers", seat.color);
  if (entry.sent)
    return {
      text: t("checkers.play.toMove", { color: shadeOf("checkers", seat.color === "red" ? "black" : "red") }),
      tone: "plain",
    };
  const rules = rulesOf(match.options);
  const routes = mayMove ? match.state.routes : [];
  const rule = ruleOf(rules, routes, entry);
  if (rule) return { text: rule, tone: "rule" };
  if (capturesDue(rules, routes) > 0) return { text: t("checkers.play.mustJump", { color }), tone: "rule" };
  return {
    text: t(mayMove && !match.state.last ? "checkers.play.howToMove" : "checkers.play.toMove", { color }),
    tone: "plain",
  };
}

/** Why the last try did not work, or that a jump must go on. */
export function ruleOf(
  rules: Rules,
  routes: readonly Route[],
  { entered, mistake, barredBy }: Entry,
): string | undefined {
  if (barredBy && barredBy !== "most_pieces") return t(`checkers.barred.${barredBy}`);
  const due = capturesDue(rules, routes);
  const most = !["free", "king"].includes(facts[rules.variant].priority) && due > 1;
  if (barredBy || (most && (mistake === "mustJump" || mistake === "mustLand")))
    return t("checkers.play.mustTakeMost", { count: due });
  if (mistake) return t(`checkers.mistake.${mistake}`);
  if (entered.length < 2) return undefined;
  return forks(routes, entered) ? t("checkers.play.chooseWay") : t("checkers.play.keepJumping");
}

function capturesDue({ optionalCaptures }: Rules, routes: readonly Route[]): number {
  return optionalCaptures ? 0 : (routes[0]?.captures.length ?? 0);
}

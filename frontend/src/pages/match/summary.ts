import type { Match } from "../../api/types";
import type { Game } from "../../games/game";
import { words } from "../../ui/setup/strings";

/** What someone would want to know before sitting down: the settings, the clock and whether it is rated. */
export function summary(game: Game, match: Match): string {
  const { clock, rated } = match;
  const settings = game.settings?.(match) ?? [clock ? words.clock(clock.seconds, clock.increment) : words.noClock];
  return [...settings, rated ? words.isRated : words.notRated].join(" · ");
}

import type { GameSummary } from "../../../features/replay/summary";
import { shadeOf, sideName } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import type { Schemas } from "../../../session/types";
import { seatColors } from "../rules/variants";

type Game = Pick<Schemas["LibraryGameSummary"], "white" | "black" | "event" | "date" | "result" | "variant">;
type Player = GameSummary["players"][number];

/** A result's first figure belongs to the side that moves first under the rules. */
const winners: Record<string, number> = { "1-0": 0, "2-0": 0, "0-1": 1, "0-2": 1 };
const draws = ["1/2-1/2", "1-1"];

/** PDN writes question marks for what is not known. */
export const known = (value: string): string => value.replace(/(^|\.)\?+(\.\?+)*$/, "");

/** Notation's White has the server's red. */
const writtenName = (game: Game, color: Player["color"]): string => known(color === "red" ? game.white : game.black);

/** The side that moves first under the game's rules comes first. */
export function playersOf(game: Game): [Player, Player] {
  const player = (seat: 0 | 1): Player => {
    const color = seatColors(game.variant)[seat];
    const name = writtenName(game, color) || sideName("checkers", color);
    return { name, color, shade: shadeOf("checkers", color), won: winners[game.result] === seat };
  };
  return [player(0), player(1)];
}

export function eventAndDate({ event, date }: Game): string {
  return [event, date].map(known).filter(Boolean).join(", ");
}

function describeWin(game: Game, { name, color, shade }: Player): string {
  return writtenName(game, color) ? t("library.won", { name }) : t("side.won", { color: shade });
}

/** A problem with no result is headed by the side that is `toMove`. */
export function summaryOf(game: Game, toMove?: Player["color"]): GameSummary {
  const players = playersOf(game);
  const winner = players.find(({ won }) => won);
  const score = game.result === "*" ? undefined : t("library.result", { score: game.result });
  const undecided = draws.includes(game.result) ? t("library.drawn") : score;
  const outcome = winner ? describeWin(game, winner) : undecided;
  const headline =
    outcome ?? (toMove ? t("side.toMove", { color: shadeOf("checkers", toMove) }) : t("library.noResult"));
  return { players, headline, reason: eventAndDate(game), ending: headline };
}

import { t } from "../../lib/i18n";
import type { Color, GameName } from "../../session/types";

/** The colour in which a side is drawn for this person. The server's `Color` only tells the seats apart. */
export type Shade = Color | "white";

/** Each game's `shadeOf`. The registry of games fills it, since features cannot import games. */
export const shadesByGame = new Map<GameName, ((color: Color) => Shade) | undefined>();

/** Like `t`, it needs no hook: the page is drawn again when the person chooses other pieces. */
export function shadeOf(game: GameName, color: Color): Shade {
  return shadesByGame.get(game)?.(color) ?? color;
}

/**
 * What to call a side on a label, so that the word agrees with the pieces that this person sees. A sentence takes
 * `shadeOf` instead and picks the word itself, since many languages decline it.
 */
export function sideName(game: GameName, color: Color): string {
  return shadesByGame.get(game) ? t("side.name", { color: shadeOf(game, color) }) : t(`color.${color}`);
}

import { categoryName } from "../../../games/game";
import { findGame } from "../../../games/registry";
import { hasMessage, t } from "../../../lib/i18n";
import type { PuzzleSet } from "../../learn/puzzles/queries";

export const levelName = (level: number): string => t("assignment.levelName", { level: String(level) });

export function themeName(theme: string): string {
  const key = `puzzle.theme.${theme}`;
  return hasMessage(key) ? t(key) : theme;
}

export function setName({ game: name, category }: PuzzleSet): string {
  const game = findGame(name);
  return [game && t(game.title), categoryName(game, category)].filter(Boolean).join(" · ");
}

import type { ComponentType } from "react";
import type { QuickMatch } from "../api/lobby";
import type { GameName, Match, MatchOf, NewMatch, Schemas, Score, Total, Win } from "../api/types";
import type { Act } from "../api/useMatch";
import type { IconName } from "../ui/Icon";

export interface MatchScreenProps<Name extends GameName> {
  match: MatchOf<Name>;
  act: Act;
}

export interface ScoreCardProps {
  /** Missing until the game has been played. */
  total: Total | undefined;
}

/** The words in a row of the history. */
export interface ScoreRow {
  outcome: string;
  /** In place of the crown that marks a win. */
  icon?: IconName;
  /** In place of the opponents. */
  details: string;
  /** In place of the moves and the time. */
  length: string;
}

/** It leads to one of the game's own pages, or saves a file from an address under the base path. */
export type GameLink = { label: string; hint?: string } & ({ to: string } | { download: string });

/** A button on a game's card: it makes a match, finds one, offers more or the computer's levels, or is a link. */
export type Start =
  | GameLink
  | ({ label: string; hint?: string } & (
      | { match: NewMatch }
      | { quick: QuickMatch }
      | { choices: readonly Start[] }
      | { computer: Omit<NewMatch, "seats"> }
    ));

/** What a game gives the site. All of it is part of the first page's script, so screens and pages are `lazy`. */
export interface Game<Props = { match: Match; act: Act }> {
  name: GameName;
  title: string;
  /** One short sentence, for the card. */
  blurb: string;
  /** A decorative SVG that fills an 8:5 box. Lists show only the square in its middle. */
  Art: ComponentType;
  /** The rules in a few steps, which load with About. */
  howToPlay: () => Promise<{ steps: readonly string[] }>;
  /** The first is the main one. If any is against the computer, Scores shows the wins over each level. */
  starts: readonly Start[];
  /** How a match is set up, in a few short phrases, for the lobby and the waiting room. Left out, its clock. */
  settings?: (match: Match) => string[];
  /** Pages of its own, such as `/play/board`. They need a login, bear the game's title and fold the header. */
  routes?: readonly { path: string; Page: ComponentType }[];
  /** Ordinary pages of its own, which scroll under the whole header. They need a login, and name themselves. */
  pages?: readonly { path: string; Page: ComponentType }[];
  /** Buttons under its figures on Scores. */
  scoreLinks?: readonly GameLink[];
  /** Draws /match/:id. A game that is played wholly in the browser may have none. */
  Screen?: ComponentType<Props>;
  /** Draws /replay/:id, for a finished match. */
  Replay?: ComponentType<{ replay: Schemas["Replay"] }>;
  /** Fills its card on Scores, as wide as the page, in place of the counts of wins and losses. */
  ScoreCard?: ComponentType<ScoreCardProps>;
  /** The words for each category that has a leaderboard, by the server's name for it. The first is shown first. */
  categories?: Readonly<Record<string, string>>;
  /** Its own words for a row of the history, if it is not a contest between seats. */
  scoreRow?: (score: Score) => ScoreRow;
  /** The notice line for a win. The site adds how many more wins were merged into it. */
  winNotice: (win: Win) => string;
  /** Called once as the site loads, whatever the page. */
  onLoad?: () => void;
}

/** Ties a screen to the matches of its own game, which are the only ones it will be handed. */
export function defineGame<Name extends GameName>(game: Game<MatchScreenProps<Name>> & { name: Name }): Game {
  return game as unknown as Game;
}

import type { ComponentType, ReactElement, ReactNode } from "react";
import type { Shade } from "../features/table/sides";
import { type MessageKey, t } from "../lib/i18n";
import type {
  Color,
  GameName,
  Match,
  MatchOf,
  NewMatch,
  PositionOf,
  Schemas,
  Score,
  Site,
  Total,
  Win,
} from "../session/types";
import type { Act } from "../session/useMatch";
import type { IconName } from "../ui/Icon";

export interface MatchScreenProps<Name extends GameName> {
  match: MatchOf<Name>;
  act: Act;
}

/** A board for a position that belongs to no match. It sizes itself in a `Table`'s `board`. */
export interface PositionBoardProps<Name extends GameName = GameName> {
  /** If it is one move on from the one before, that move is played out. */
  position: PositionOf<Name>;
  /** The seat that is nearest, on a board that can be turned. */
  home?: number;
  /**
   * Takes a legal move, which the board already shows. Answer true once `position` has been set to what follows, or
   * false to put the move back. Left out, the board takes no moves.
   */
  onMove?: (move: string) => Promise<boolean>;
  /** Hears the rule that the hand has just run into, in words, and then that it is past. It must be a stable function. */
  onRule?: (rule: string | undefined) => void;
  /** Legal moves to point out, as advice or as a danger. One that is `acted` is also shown by a hand, where that helps. */
  arrows?: readonly { move: string; danger?: boolean; acted?: boolean }[];
  /** The cells that bear a flag. */
  flags?: readonly number[];
  /** Draws something that lies exactly over the board's cells. */
  overlay?: (grid: BoardGrid) => ReactNode;
}

/** A board's cells, which count row by row from the upper left, or from the lower right while it is flipped. */
export interface BoardGrid {
  columns: number;
  rows: number;
  flipped?: boolean;
  /** What a cell is called, if it is one that is played on. */
  nameOf: (cell: number) => string | undefined;
}

/** A still picture of a position, which fills a square. */
export interface PositionPictureProps<Name extends GameName = GameName>
  extends Pick<PositionBoardProps<Name>, "position" | "flags"> {
  /** A legal move to show. Left out, the whole board is shown. */
  move?: string;
}

export interface ScoreCardProps {
  total: Total;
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
export type GameLink = { label: string } & ({ to: string } | { download: string });

/** How the kiosk sets up a game for two. The child has seat 0, and starts. */
export interface KioskDuel {
  options: NewMatch["options"];
  Piece: ComponentType<{ color: Color }>;
}

/** A game for one hands its board and its one line of text to `children`, which lays them out. */
export interface KioskSoloProps {
  children: (board: ReactElement, text: string, won: boolean) => ReactNode;
}

/** A game on the kiosk. Those for the lowest `age` are offered first. */
export type KioskOffer = { title: MessageKey; age: number } & (
  | { duel: KioskDuel }
  | { Solo: ComponentType<KioskSoloProps> }
);

/** How every game of a tournament is played. */
export type TournamentTerms = Pick<Schemas["NewTournament"], "options" | "clock" | "drawnOpenings">;

export interface TournamentFieldsProps {
  terms: TournamentTerms;
  onChange: (terms: TournamentTerms) => void;
  /** What the server refused, by each field's path in the request. */
  errors: Readonly<Record<string, string>>;
}

/** A game's part of the form that makes a tournament. */
export interface TournamentSetup {
  standard: (site: Site) => TournamentTerms;
  Fields: ComponentType<TournamentFieldsProps>;
  /** Those that are folded away. */
  MoreFields: ComponentType<TournamentFieldsProps>;
  /** Draws the start position, unless it is the usual one. `first` names whoever has the first seat. */
  showPosition?: (options: TournamentTerms["options"], first?: string) => ReactElement | undefined;
}

/**
 * What a game gives the site. All of it is part of the first page's script, so screens and pages are `lazy`. Its rules,
 * for About, are the message `howToPlay.` and its name.
 */
export interface Game<Props = { match: Match; act: Act }, Name extends GameName = GameName> {
  name: GameName;
  title: MessageKey;
  /** One short sentence, for its tile where there is room. */
  blurb: MessageKey;
  /** A decorative SVG that fills an 8:5 box. Lists show only the square in its middle. */
  Art: ComponentType;

  /** What its tile on Play does: it leads to a page, or opens options, which are `prefetched`. */
  start: { path: string } | { Options: ComponentType };
  /** How a match is set up, in a few short phrases, for the lobby and the waiting room. Left out, its clock. */
  settings?: (terms: Schemas["ChallengeTerms"]) => string[];
  /** Pages of its own, such as `/play/board`. They need a login, bear the game's title and fold the header. */
  routes?: readonly { path: string; Page: ComponentType }[];
  /** Ordinary pages of its own, which scroll under the whole header. They need a login, and name themselves. */
  pages?: readonly { path: string; Page: ComponentType }[];
  /** Buttons under its figures on Scores. */
  scoreLinks?: () => readonly GameLink[];
  /** Draws /match/:id. A game that is played wholly in the browser may have none. */
  Screen?: ComponentType<Props>;
  /** A small picture of a match's board as it stands, which fills a square. Left out, `Art` is shown. */
  Thumbnail?: ComponentType<Omit<Props, "act">>;
  /** Its board with no match, for lessons and analysis. */
  PositionBoard?: ComponentType<PositionBoardProps<Name>>;
  PositionPicture?: ComponentType<PositionPictureProps<Name>>;
  /** Draws /replay/:id, for a finished match. */
  Replay?: ComponentType<{ replay: Schemas["Replay"] }>;
  /** Fills its card on Scores, as wide as the page, in place of the counts of wins and losses. */
  ScoreCard?: ComponentType<ScoreCardProps>;
  /** The words for each category that has a leaderboard, by the server's name for it. The first is shown first. */
  categories?: Readonly<Record<string, MessageKey>>;
  /** The category to put before the others, if that depends on the site or the language. */
  usualCategory?: (site: Site) => string;
  /** Its own words for a row of the history, if it is not a contest between seats. */
  scoreRow?: (score: Score) => ScoreRow;
  /** The notice line for a win. The site adds how many more wins were merged into it. */
  winNotice: (win: Win) => string;
  /** For a game of two named sides, the colour in which this person sees each. Every word about sides follows it. */
  shadeOf?: (color: Color) => Shade;
  /** Goes under its rules on About, and says what depends on the rule set that is chosen. */
  ChosenRules?: ComponentType;
  /** A card of the person's own choices, for the account page. */
  Preferences?: ComponentType;
  /** Shows its boards as radio buttons, for the site's settings. */
  BoardChoice?: ComponentType<{ label: string; chosen: string; onChange: (board: Site["defaultBoard"]) => void }>;
  /** A line of its own above the games on Play and on the kiosk's first screen. */
  Banner?: ComponentType;
  /** Floats over every page, and takes no room there. */
  Overlay?: ComponentType;
  /** Offers the game for tournaments. */
  tournament?: () => Promise<{ setup: TournamentSetup }>;
  /** Offers the game on the kiosk. */
  kiosk?: KioskOffer;
  /** Results that were played in this browser and have yet to reach the server. */
  outbox?: { isEmpty: () => boolean; send: () => Promise<void> };
  /** The page to open when the site's own address is given this query, if the game has one for it. */
  pageForQuery?: (query: URLSearchParams) => string | undefined;
  /** Called once as the site loads, whatever the page. */
  onLoad?: () => void;
}

/** Ties a screen to the matches of its own game, which are the only ones it will be handed. */
export function defineGame<Name extends GameName>(game: Game<MatchScreenProps<Name>, Name> & { name: Name }): Game {
  return game as unknown as Game;
}

/** A leaderboard's category in words, if the game has any for it. */
export function categoryName(game: Game | undefined, category: string): string | undefined {
  const key = game?.categories?.[category];
  return key && t(key);
}

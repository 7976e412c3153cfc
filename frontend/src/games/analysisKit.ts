import type { ComponentType, ReactElement } from "react";
import type { Color, GameName, PositionOf, Schemas } from "../session/types";

export interface NewAnalysisProps {
  onStart: (options: Schemas["Options"]) => void;
  busy: boolean;
  /** Why the last options were refused. */
  error: string | undefined;
}

/** What the analysis board and puzzles need of a game, beside its `PositionBoard`. */
export interface AnalysisKit<Name extends GameName = GameName> {
  /** The form that chooses where a new analysis starts. */
  NewAnalysis: ComponentType<NewAnalysisProps>;
  colors: (position: PositionOf<Name>) => readonly [Color, Color];
  /** A side's piece, which fills its parent. */
  Piece: ComponentType<{ color: Color }>;
  /** The board's width over its height. */
  aspect: (position: PositionOf<Name>) => number;
  /** Its board can be turned round. */
  flips?: boolean;
  /** The options of a match that starts from a position. */
  optionsAt: (position: PositionOf<Name>) => Schemas["Options"];
  /** The game's own lesser controls. */
  tools?: (position: PositionOf<Name>) => ReactElement;
}

/** Ties a kit to the positions of its own game, which are the only ones it will be handed. */
export function defineKit<Name extends GameName>(kit: AnalysisKit<Name>): AnalysisKit {
  return kit as unknown as AnalysisKit;
}

import type { ComponentType } from "react";
import type { Color, NewMatch } from "../../api/types";
import { checkers } from "../../games/checkers";
import { pictureOf } from "../../games/checkers/board/pictures";
import { connectx } from "../../games/connectx";
import { Token } from "../../games/connectx/Token";
import type { Game } from "../../games/game";
import { plaque } from "../../games/plaque";
import { words } from "./strings";

/** How a game for two is set up. The child has seat 0, and starts. */
export interface DuelRules {
  options: NewMatch["options"];
  Piece: ComponentType<{ color: Color }>;
}

/** A game on the kiosk's first screen. */
export interface Offer {
  game: Game;
  title: string;
  duel?: DuelRules;
}

export const offers: readonly Offer[] = [
  { game: plaque, title: plaque.title },
  { game: connectx, title: words.connectFour, duel: { options: { winsNeeded: 1, firstSeat: 0 }, Piece: Token } },
  {
    game: checkers,
    title: checkers.title,
    duel: {
      options: { variant: "english" },
      Piece: ({ color }) => <img src={pictureOf(color === "red" ? "red" : "black", false)} alt="" draggable={false} />,
    },
  },
];

import { lazy } from "react";
import { colorWords } from "../../ui/table/strings";
import { defineGame, type Game } from "../game";
import { Art } from "./Art";
import { words } from "./strings";

export const checkers: Game = defineGame({
  name: "checkers",
  title: words.title,
  blurb: words.blurb,
  Art,
  howToPlay: words.howToPlay,
  starts: [{ label: words.playHere, match: { game: "checkers", seats: [{ kind: "me" }, { kind: "local" }] } }],
  Screen: lazy(async () => ({ default: (await import("./refereed/Screen")).Screen })),
  categories: words.variants,
  winNotice: ({ user, color }) => (color ? words.wonAtBoard(colorWords[color], user) : words.won(user)),
});

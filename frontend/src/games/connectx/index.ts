import { lazy } from "react";
import { words as computerWords } from "../../ui/computer/strings";
import { colorWords } from "../../ui/seat/strings";
import { defineGame, type Game } from "../game";
import { onlineStarts } from "../online";
import { Art } from "./Art";
import { scoreRow } from "./scoreRow";
import { describe } from "./setup/describe";
import { words } from "./strings";

const path = "/play/connectx";

export const connectx: Game = defineGame({
  name: "connectx",
  title: words.title,
  blurb: words.blurb,
  Art,
  howToPlay: () => import("./howToPlay"),
  starts: [
    { label: computerWords.play, computer: { game: "connectx", options: { winsNeeded: 1, turnSeconds: 0 } } },
    { label: words.open, to: path },
    { label: words.online, choices: onlineStarts("connectx") },
  ],
  settings: describe,
  Screen: lazy(async () => ({ default: (await import("./play/Screen")).Screen })),
  routes: [{ path, Page: lazy(() => import("./setup/SetupPage")) }],
  categories: words.categories,
  scoreRow,
  Replay: lazy(() => import("./replay/Replay")),
  winNotice: ({ user, color }) => (color ? words.wonAtBoard(colorWords[color], user) : words.won(user)),
});

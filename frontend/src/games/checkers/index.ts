import { lazy } from "react";
import { colorWords } from "../../ui/table/strings";
import { defineGame, type Game } from "../game";
import { onlineStarts } from "../online";
import { Art } from "./Art";
import { words } from "./strings";

const path = "/play/checkers";

export const checkers: Game = defineGame({
  name: "checkers",
  title: words.title,
  blurb: words.blurb,
  Art,
  howToPlay: words.howToPlay,
  starts: [
    { label: words.playHere, match: { game: "checkers", seats: [{ kind: "me" }, { kind: "local" }] } },
    {
      label: words.more,
      choices: [...onlineStarts("checkers"), { label: words.setUp, hint: words.setUpHint, to: path }],
    },
  ],
  routes: [{ path, Page: lazy(() => import("./setup/SetupPage")) }],
  Screen: lazy(async () => ({ default: (await import("./refereed/Screen")).Screen })),
  categories: words.variants,
  Replay: lazy(() => import("./replay/Replay")),
  winNotice: ({ user, color }) => (color ? words.wonAtBoard(colorWords[color], user) : words.won(user)),
});

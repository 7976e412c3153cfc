import { lazy } from "react";
import { colorWords } from "../../../ui/table/strings";
import { defineGame, type Game } from "../../game";
import { Art } from "./Art";
import { strings } from "./strings";

const path = "/play/board";

export const freeboard: Game = defineGame({
  name: "freeboard",
  title: strings.title,
  blurb: strings.blurb,
  Art,
  howToPlay: strings.howToPlay,
  starts: [{ label: strings.open, to: path }],
  routes: [{ path, Page: lazy(() => import("./FreeBoardPage")) }],
  Replay: lazy(() => import("./replay/Replay")),
  winNotice: ({ user, color }) => (color ? strings.wonAtBoard(colorWords[color], user) : strings.won(user)),
});

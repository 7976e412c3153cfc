import { lazy } from "react";
import { defineGame, type Game } from "../game";
import { Art } from "./Art";
import { handInWhenConnected } from "./kept";
import { scoreRow } from "./scores/row";
import { strings } from "./strings";

const path = "/play/plaque";

export const plaque: Game = defineGame({
  name: "plaque",
  title: strings.title,
  blurb: strings.blurb,
  Art,
  howToPlay: () => import("./howToPlay"),
  starts: [{ label: strings.open, to: path }],
  routes: [{ path, Page: lazy(() => import("./PlaquePage")) }],
  ScoreCard: lazy(() => import("./scores/ScoreCard")),
  categories: strings.paces,
  scoreRow,
  winNotice: ({ user }) => strings.won(user),
  onLoad: handInWhenConnected,
});

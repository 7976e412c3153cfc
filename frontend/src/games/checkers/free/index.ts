import { shadeOf } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import { lazy } from "../../../ui/lazy";
import { defineGame, type Game } from "../../game";
import { lookOf, shadeIn } from "../look/look";
import { Art } from "./Art";

const path = "/play/board";

export const freeboard: Game = defineGame({
  name: "freeboard",
  title: "freeboard.title",
  blurb: "freeboard.blurb",
  Art,
  start: { path },
  routes: [{ path, Page: lazy(() => import("./FreeBoardPage")) }],
  Replay: lazy(() => import("./replay/Replay")),
  pageForQuery: (query) => (query.has("size") ? `${path}?${query}` : undefined),
  shadeOf: (color) => shadeIn(lookOf("freeboard").pieces, color),
  winNotice: ({ user, color }) =>
    color ? t("checkers.wonAtBoard", { color: shadeOf("freeboard", color), host: user }) : t("freeboard.won", { user }),
});

import { t } from "../../lib/i18n";
import type { Schemas } from "../../session/types";
import { lazy, prefetched } from "../../ui/lazy";
import { defineGame, type Game } from "../game";
import { Art } from "./Art";
import { scoreRow } from "./scoreRow";
import { Token } from "./Token";

export const connectx: Game = defineGame({
  name: "connectx",
  title: "connectx.title",
  blurb: "connectx.blurb",
  Art,
  start: { Options: prefetched(() => import("./setup/PlayOptions")) },
  settings: settingsOf,
  Screen: lazy(async () => ({ default: (await import("./play/Screen")).Screen })),
  Thumbnail: lazy(() => import("./play/Thumbnail")),
  PositionBoard: lazy(() => import("./play/PositionBoard")),
  PositionPicture: lazy(() => import("./play/PositionPicture")),
  routes: [{ path: "/play/connectx", Page: lazy(() => import("./setup/SetupPage")) }],
  categories: { standard: "connectx.categories.standard" },
  scoreRow,
  Replay: lazy(() => import("./replay/Replay")),
  tournament: () => import("./setup/tournament"),
  kiosk: {
    title: "connectx.connectFour",
    age: 5,
    duel: { options: { winsNeeded: 1, firstSeat: 0 }, Piece: Token },
  },
  winNotice: ({ user, color }) =>
    color ? t("connectx.wonAtBoard", { color: t(`color.${color}`), host: user }) : t("connectx.won", { user }),
});

function settingsOf({ options }: Schemas["ChallengeTerms"]): string[] {
  const { columns, rows, connect, winsNeeded, turnSeconds } = options as Required<Schemas["ConnectXOptions"]>;
  const timer = turnSeconds > 0 ? [t("connectx.timer", { seconds: turnSeconds })] : [];
  return [t("connectx.board", { columns, rows, connect }), t("connectx.target", { rounds: winsNeeded }), ...timer];
}

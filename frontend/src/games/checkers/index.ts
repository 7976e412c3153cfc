import { describeClock } from "../../features/setup/describeClock";
import { shadeOf } from "../../features/table/sides";
import { t } from "../../lib/i18n";
import type { Schemas } from "../../session/types";
import { lazy, prefetched } from "../../ui/lazy";
import { defineGame, type Game } from "../game";
import { Art, Piece } from "./Art";
import { libraryLinks } from "./library/links";
import { lookOf, shadeIn } from "./look/look";
import { rulesOf } from "./rules/rulesOf";
import { usualVariant } from "./rules/usual";

export const checkers: Game = defineGame({
  name: "checkers",
  title: "checkers.title",
  blurb: "checkers.blurb",
  Art,
  start: { Options: prefetched(() => import("./setup/PlayOptions")) },
  settings: settingsOf,
  routes: [
    { path: "/play/checkers", Page: lazy(() => import("./setup/SetupPage")) },
    { path: "/library/:id", Page: lazy(() => import("./library/GamePage")) },
  ],
  pages: [{ path: "/library", Page: lazy(() => import("./library/LibraryPage")) }],
  scoreLinks: libraryLinks,
  Screen: lazy(async () => ({ default: (await import("./refereed/Screen")).Screen })),
  Thumbnail: lazy(() => import("./refereed/Thumbnail")),
  PositionBoard: lazy(() => import("./refereed/PositionBoard")),
  PositionPicture: lazy(() => import("./refereed/PositionPicture")),
  categories: {
    english: "checkers.variants.english",
    international: "checkers.variants.international",
    russian: "checkers.variants.russian",
    brazilian: "checkers.variants.brazilian",
    pool: "checkers.variants.pool",
    italian: "checkers.variants.italian",
    spanish: "checkers.variants.spanish",
    czech: "checkers.variants.czech",
  },
  usualCategory: usualVariant,
  Replay: lazy(() => import("./replay/Replay")),
  tournament: () => import("./setup/tournament"),
  kiosk: { title: "checkers.title", age: 6, duel: { options: { variant: "english" }, Piece } },
  shadeOf: (color) => shadeIn(lookOf("checkers").pieces, color),
  ChosenRules: lazy(() => import("./rules/ChosenRules")),
  Preferences: lazy(() => import("./look/LookCard")),
  BoardChoice: lazy(() => import("./look/BoardTiles")),
  winNotice: ({ user, color }) =>
    color ? t("checkers.wonAtBoard", { color: shadeOf("checkers", color), host: user }) : t("checkers.won", { user }),
});

function settingsOf({ clock, daysPerMove, ...terms }: Schemas["ChallengeTerms"]): string[] {
  const options = terms.options as Schemas["CheckersOptions"];
  const { variant, optionalCaptures } = rulesOf(options);
  return [
    t("checkers.rules", { variant, optionalCaptures }),
    ...(options.fen ? [t("checkers.setPosition")] : []),
    ...(daysPerMove ? [] : [describeClock(clock)]),
  ];
}

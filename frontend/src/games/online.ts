import type { GameName } from "../api/types";
import { words } from "../ui/setup/strings";
import type { Start } from "./game";

/** An invitation and a quick match, both for two players by the game's usual rules. */
export function onlineStarts(game: GameName): Start[] {
  return [
    { label: words.invite, hint: words.inviteHint, match: { game, seats: [{ kind: "me" }, { kind: "open" }] } },
    { label: words.quick, hint: words.quickHint, quick: { game } },
  ];
}

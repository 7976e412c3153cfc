import { formatList, t } from "../../lib/i18n";
import { shortenName } from "../../lib/shorten";
import { knownPerson } from "../../session/known";
import type { GameName, Match, Seat } from "../../session/types";
import { levelOf } from "../computer/levels";
import { type Shade, shadeOf, shadesByGame, sideName } from "./sides";

/** What to call whoever sits there. Someone unnamed at the host's screen is called by their colour. */
export function seatName(seat: Seat, game: GameName): string {
  const level = levelOf(seat);
  if (level) return t(`character.${level}.name`);
  // A name that was typed for the seat stays. Only a nickname gives way to the name that I know from a group.
  const known = knownPerson(seat.memberId ?? seat.playerId);
  if (seat.name) return shortenName(known?.nickname === seat.name ? known.name : seat.name);
  if (seat.kind === "local") return t(`color.${shadeOf(game, seat.color)}`);
  return seat.kind === "open" && seat.playerId === null ? t("seat.freeSeat") : t("seat.formerPlayer");
}

/** The side by which someone unnamed is known, in a game whose sides have names. */
export function unnamedSide({ kind, name, color }: Seat, game: GameName): Shade | undefined {
  return kind === "local" && !name ? shadesByGame.get(game)?.(color) : undefined;
}

/** As `seatName`, for a name that stands alone. There a side has its own name, such as "Blancs" in French. */
export function seatLabel(seat: Seat, game: GameName): string {
  return unnamedSide(seat, game) ? sideName(game, seat.color) : seatName(seat, game);
}

/** Whom an account plays against, as a list in words. Those who share its screen are among them. */
export function opponentNames({ game, seats }: Match, myId: number | undefined): string {
  const others = seats.filter(({ playerId, kind }) => playerId !== myId || kind === "local");
  return formatList(others.map((seat) => seatName(seat, game)));
}

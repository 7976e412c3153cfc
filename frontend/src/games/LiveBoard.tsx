import { type ReactElement, Suspense } from "react";
import { seatLabel } from "../features/table/seats";
import { shadeOf } from "../features/table/sides";
import { t } from "../lib/i18n";
import type { Match } from "../session/types";
import { FittedText } from "../ui/FittedText";
import { GameArt } from "./GameArt";
import { findGame } from "./registry";
import "./LiveBoard.css";

/** A small picture of a match as it stands, over its players' names. Its parent is the card, and sets the text's size. */
export function LiveBoard({ match }: { match: Match }): ReactElement | null {
  const game = findGame(match.game);
  if (!game) return null;
  return (
    <>
      <span className="visually-hidden">{t(game.title)}</span>
      <div className="live-board-picture">
        <Suspense>{game.Thumbnail ? <game.Thumbnail match={match} /> : <GameArt game={game} />}</Suspense>
      </div>
      {match.seats.map((seat, number) => (
        <span key={seat.color} className="live-board-seat" data-turn={match.turn === number}>
          <i style={{ background: `var(--seat-${shadeOf(match.game, seat.color)})` }} />
          <FittedText>{seatLabel(seat, match.game)}</FittedText>
          {match.turn === number && <span className="visually-hidden">{t("group.now.toMove")}</span>}
        </span>
      ))}
    </>
  );
}

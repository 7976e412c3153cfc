import type { ReactElement } from "react";
import { levelOf } from "../../../features/computer/levels";
import { Clock } from "../../../features/table/Clock";
import { Presence } from "../../../features/table/Presence";
import { Rating } from "../../../features/table/Rating";
import { Bubble } from "../../../features/table/Reactions";
import { SeatFace } from "../../../features/table/SeatFace";
import { seatLabel } from "../../../features/table/seats";
import type { TableState } from "../../../features/table/useTable";
import { t } from "../../../lib/i18n";
import type { MatchOf } from "../../../session/types";
import { Icon } from "../../../ui/Icon";
import { pictureOf } from "../board/pictures";
import { lookOf } from "../look/look";

interface PlayerProps {
  match: MatchOf<"checkers">;
  table: TableState;
  seat: number;
  movedAt: number | undefined;
}

/** Who sits in a seat, what they have captured, and whether it is their turn. */
export function Player({ match, table, seat, movedAt }: PlayerProps): ReactElement | null {
  const sitter = match.seats[seat];
  if (!sitter) return null;
  const onTurn = match.status === "playing" && match.turn === seat;
  const level = levelOf(sitter);
  const won = match.result?.winner === seat;
  const captured = match.state.captured[seat] ?? 0;
  const { pieces } = lookOf("checkers");
  const prize = pictureOf(sitter.color === "red" ? "black" : "red", false, pieces);
  return (
    <div className="checkers-player" aria-current={onTurn} data-testid={`player-${sitter.color}`}>
      <span className="checkers-player-face">
        <SeatFace match={match} seat={seat} />
        <img src={pictureOf(sitter.color, won, pieces)} alt="" />
      </span>
      <div className="checkers-player-about">
        <span className="checkers-player-name">
          <b>
            <bdi>{seatLabel(sitter, match.game)}</bdi>
          </b>
          <Presence table={table} seat={seat} />
        </span>
        <span className="checkers-captured">
          <Rating match={match} seat={seat} />
          <span>{t("checkers.play.captured", { count: captured })}</span>
          {[...Array(captured).keys()].map((number) => (
            <span key={number} className="checkers-prize">
              <img src={prize} alt="" />
            </span>
          ))}
        </span>
      </div>
      <Clock table={table} seat={seat} movedAt={movedAt} />
      <Bubble table={table} seat={seat} />
      {(onTurn || won) && !match.clock && (
        <span className="checkers-badge">
          {(won || !level) && <Icon name={won ? "trophy" : "play"} />}
          {won ? t("checkers.play.winner") : level ? t("computer.thinking") : t("checkers.play.turn")}
        </span>
      )}
    </div>
  );
}

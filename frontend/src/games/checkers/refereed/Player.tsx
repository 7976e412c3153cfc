import type { ReactElement } from "react";
import type { MatchOf } from "../../../api/types";
import { Icon } from "../../../ui/Icon";
import { seatName } from "../../../ui/table/seats";
import { pictureOf } from "../board/pictures";
import { words } from "./strings";

/** Who sits in a seat, what they have captured, and whether it is their turn. */
export function Player({ match, seat }: { match: MatchOf<"checkers">; seat: number }): ReactElement | null {
  const sitter = match.seats[seat];
  if (!sitter) return null;
  const onTurn = match.status === "playing" && match.turn === seat;
  const won = match.result?.winner === seat;
  const captured = match.state.captured[seat] ?? 0;
  const prize = pictureOf(sitter.color === "red" ? "black" : "red", false);
  return (
    <div className="checkers-player" aria-current={onTurn} data-testid={`player-${sitter.color}`}>
      <img className="checkers-player-piece" src={pictureOf(sitter.color === "red" ? "red" : "black", won)} alt="" />
      <div className="checkers-player-about">
        <b>{seatName(sitter)}</b>
        <span className="checkers-captured">
          <span>{words.captured(captured)}</span>
          {[...Array(captured).keys()].map((number) => (
            <span key={number} className="checkers-prize">
              <img src={prize} alt="" />
            </span>
          ))}
        </span>
      </div>
      {(onTurn || won) && (
        <span className="checkers-badge">
          <Icon name={won ? "trophy" : "play"} />
          {won ? words.winner : words.turn}
        </span>
      )}
    </div>
  );
}

import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import type { Color } from "../../../api/types";
import type { Billing } from "../../../ui/replay/billing";
import type { Frame } from "../../../ui/replay/frame";
import { Player } from "../../../ui/replay/Player";
import { usePlayback } from "../../../ui/replay/usePlayback";
import { BoardView } from "../board/BoardView";
import { Board } from "../board/model";
import { pictureOf } from "../board/pictures";
import type { Reel } from "./reel";
import { words } from "./strings";
import "./ReelPlayer.css";

interface ReelPlayerProps {
  reel: Reel;
  frames: readonly Frame[];
  billing: Billing;
  columns: number;
  names?: ReadonlyMap<number, string>;
  flipped: boolean;
  onFlip: () => void;
}

const sideOf = (color: Color): "red" | "black" => (color === "red" ? "red" : "black");
const piece = (color: Color): ReactElement => <img src={pictureOf(sideOf(color), false)} alt="" />;
const never = (): boolean => false;

/** The replay of any game on a checkerboard, wherever it came from. It keeps its first reel for life. */
export function ReelPlayer({ reel, frames, billing, columns, names, flipped, onFlip }: ReelPlayerProps): ReactElement {
  const playback = usePlayback(frames, billing.ending);
  const { step } = playback;
  const [board] = useState(() => new Board(reel.size, reel.piecesAt(step)));
  const turn = reel.turns[step - 1];

  // One step forward is played out hop by hop. Any other change slides the checkers straight to their places.
  const shown = useRef(step);
  useLayoutEffect(() => {
    if (step === shown.current + 1) turn?.play(board);
    else if (step !== shown.current) board.arrange(reel.piecesAt(step));
    shown.current = step;
  }, [board, reel, step, turn]);

  const standings = billing.players.map(({ color }) => words.left(reel.counts[step]?.[sideOf(color)] ?? 0));
  return (
    <Player {...{ playback, billing, standings, piece, columns, onFlip }}>
      <div className="reel-board">
        <BoardView {...{ board, flipped, names }} label={words.board} trail={turn?.trail ?? []} canLift={never} />
      </div>
    </Player>
  );
}

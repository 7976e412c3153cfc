import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from "react";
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

const piece = (color: Color): ReactElement => <img src={pictureOf(color === "red" ? "red" : "black", false)} alt="" />;
const never = (): boolean => false;

/** The replay of any game on a checkerboard, wherever it came from. It keeps its first reel for life. */
export function ReelPlayer({ reel, frames, billing, columns, names, flipped, onFlip }: ReelPlayerProps): ReactElement {
  const playback = usePlayback(frames, billing.ending);
  const { step } = playback;
  const pieces = useMemo(() => reel.piecesAt(step), [reel, step]);
  const [board] = useState(() => new Board(reel.size, pieces));
  const turn = reel.turns[step - 1];

  // One step forward is played out hop by hop. Any other change slides the checkers straight to their places.
  const shown = useRef(step);
  useLayoutEffect(() => {
    if (step === shown.current + 1) turn?.play(board);
    else board.arrange(pieces);
    shown.current = step;
  }, [board, pieces, step, turn]);

  const standings = billing.players.map(({ color }) => words.left(pieces.filter((one) => one.color === color).length));
  return (
    <Player {...{ playback, billing, standings, piece, columns, onFlip }}>
      <div className="reel-board">
        <BoardView {...{ board, flipped, names }} label={words.board} trail={turn?.trail ?? []} canLift={never} />
      </div>
    </Player>
  );
}

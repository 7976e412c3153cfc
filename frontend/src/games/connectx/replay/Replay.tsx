import { type ReactElement, useMemo } from "react";
import { useMe } from "../../../api/site";
import type { Color, MatchOf, Schemas } from "../../../api/types";
import { billingOf } from "../../../ui/replay/billing";
import { Player } from "../../../ui/replay/Player";
import { usePlayback } from "../../../ui/replay/usePlayback";
import { soleSeat } from "../../../ui/review/subject";
import { useReview } from "../../../ui/review/useReview";
import { playSound } from "../../../ui/sound";
import { Board } from "../play/Board";
import { stackOf } from "../play/grid";
import { HintMark } from "../play/HintMark";
import { words as play } from "../play/strings";
import { Token } from "../Token";
import { framesOf } from "./frames";
import { openingOf, turnAfter } from "./position";
import { words } from "./strings";

const piece = (color: Color): ReactElement => <Token color={color} />;
const clack = (): void => playSound("drop");

/** Every round of a match, as one run of steps. */
export default function Replay({ replay }: { replay: Schemas["Replay"] }): ReactElement {
  const me = useMe();
  const { id, options } = replay.match as MatchOf<"connectx">;
  const { rows, columns } = options;
  const billing = useMemo(() => billingOf(replay.match), [replay]);
  const { players } = billing;
  const frames = useMemo(
    () => framesOf(replay.start as Schemas["ConnectXState"], replay.steps, players),
    [replay, players],
  );
  const playback = usePlayback(frames, billing.ending);
  const stateAt = (step: number): Schemas["ConnectXState"] => (frames[step] ?? frames[0]).state;
  const turnAt = (step: number): number => turnAfter(replay.steps, step);
  const review = useReview({
    ...{ id, players, turnAt },
    shelf: "matches",
    own: soleSeat(replay.match, me?.id),
    step: playback.step,
    last: playback.last,
    seek: playback.seek,
    nameOf: words.column,
    setupAt: (step) => ({
      game: "connectx",
      options: { ...options, firstSeat: turnAt(step), opening: openingOf(stateAt(step).cells, columns) },
    }),
  });
  const { cells, last, line, wins } = stateAt(playback.step);

  return (
    <Player
      {...{ playback, billing, piece, review }}
      standings={wins.map(words.wins)}
      columns={players.length}
      aspect={(columns + 0.5) / (rows + 1.8)}
    >
      <Board {...{ columns, cells, last, line }} colors={players.map(({ color }) => color)} onLand={clack}>
        {review?.mistake && <HintMark {...{ cells, columns }} column={Number(review.mistake.best) - 1} />}
        <ul className="visually-hidden" aria-label={play.board}>
          {[...Array(columns).keys()].map((column) => {
            const names = stackOf(cells, columns, column).map((seat) => players[seat]?.name ?? "");
            return <li key={column}>{play.column(column + 1, names, names.length === rows)}</li>;
          })}
        </ul>
      </Board>
    </Player>
  );
}

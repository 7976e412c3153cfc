import { type ReactElement, useMemo } from "react";
import type { Color, MatchOf, Schemas } from "../../../api/types";
import { billingOf } from "../../../ui/replay/billing";
import { Player } from "../../../ui/replay/Player";
import { usePlayback } from "../../../ui/replay/usePlayback";
import { playSound } from "../../../ui/sound";
import { Board } from "../play/Board";
import { stackOf } from "../play/grid";
import { words as play } from "../play/strings";
import { Token } from "../Token";
import { framesOf } from "./frames";
import { words } from "./strings";

const piece = (color: Color): ReactElement => <Token color={color} />;
const clack = (): void => playSound("drop");

/** Every round of a match, as one run of steps. */
export default function Replay({ replay }: { replay: Schemas["Replay"] }): ReactElement {
  const { rows, columns } = (replay.match as MatchOf<"connectx">).options;
  const billing = useMemo(() => billingOf(replay.match), [replay]);
  const { players } = billing;
  const frames = useMemo(
    () => framesOf(replay.start as Schemas["ConnectXState"], replay.steps, players),
    [replay, players],
  );
  const playback = usePlayback(frames, billing.ending);
  const { cells, last, line, wins } = (frames[playback.step] ?? frames[0]).state;

  return (
    <Player
      {...{ playback, billing, piece }}
      standings={wins.map(words.wins)}
      columns={players.length}
      aspect={(columns + 0.5) / (rows + 1.8)}
    >
      <Board {...{ columns, cells, last, line }} colors={players.map(({ color }) => color)} onLand={clack}>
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

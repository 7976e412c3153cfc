import { type ReactElement, useState } from "react";
import { useMe } from "../../../api/site";
import { Button } from "../../../ui/Button";
import { More } from "../../../ui/More";
import { SoundSwitch } from "../../../ui/SoundSwitch";
import { ResultPanel } from "../../../ui/table/ResultPanel";
import { seatName } from "../../../ui/table/seats";
import { Table } from "../../../ui/table/Table";
import { useConfirm } from "../../../ui/useConfirm";
import type { MatchScreenProps } from "../../game";
import { BoardView } from "../board/BoardView";
import { MoveList } from "./MoveList";
import { Player } from "./Player";
import { words } from "./strings";
import { usePlay } from "./usePlay";
import "./Screen.css";

/** A refereed match. Each one gets a board of its own. */
export function Screen(props: MatchScreenProps<"checkers">): ReactElement {
  return <MatchTable key={props.match.id} {...props} />;
}

function MatchTable({ match, act }: MatchScreenProps<"checkers">): ReactElement {
  const me = useMe();
  const { seats, status, turn } = match;
  const mine = seats.filter(({ playerId }) => playerId === me?.id);
  const onTurn = mine.find((seat) => seats.indexOf(seat) === turn);
  const { play, entry, prompt, names, marks, resign } = usePlay(match, act, status === "playing" && Boolean(onTurn));
  const { confirm, dialog } = useConfirm();
  const [turned, setTurned] = useState(false);

  const home = mine.find(({ kind }) => kind === "me") ?? mine[0] ?? seats[0];
  const flipped = (home?.color === "black") !== turned;
  const near = seats.findIndex(({ color }) => color === (flipped ? "black" : "red"));
  const resigner = status === "finished" ? undefined : (onTurn ?? mine[0]);

  async function askToResign(): Promise<void> {
    if (!resigner) return;
    const title = words.resignTitle(seatName(resigner));
    if (await confirm({ title, text: words.resignText, action: words.resign, danger: true }))
      resign(seats.indexOf(resigner));
  }

  return (
    <Table
      above={<Player match={match} seat={1 - near} />}
      board={
        <div className="checkers-board">
          <BoardView
            board={play.board}
            label={words.board}
            flipped={flipped}
            names={names}
            {...marks}
            markedLabel={words.marked}
            canLift={play.canLift}
            onLift={play.lift}
            onTap={play.tap}
            onDrop={play.drop}
            onEscape={play.cancel}
          />
        </div>
      }
      side={<MoveList match={match} />}
      below={
        <>
          <Player match={match} seat={near} />
          {status !== "finished" && (
            <div className={`checkers-prompt checkers-prompt-${prompt.tone}`} data-testid="prompt">
              <p>{prompt.text}</p>
              {entry.entered.length > 1 && <Button onClick={play.cancel}>{words.takeBack}</Button>}
            </div>
          )}
        </>
      }
      result={status === "finished" && <ResultPanel match={match} />}
      controls={
        <div className="checkers-controls">
          <Button icon="flip" onClick={() => setTurned(!turned)}>
            {words.flip}
          </Button>
          {resigner && (
            <Button icon="flag" onClick={askToResign}>
              {words.resign}
            </Button>
          )}
          <More>
            <SoundSwitch />
            <MoveList match={match} />
          </More>
          {dialog}
        </div>
      }
    />
  );
}

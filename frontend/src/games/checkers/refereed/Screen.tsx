import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button";
import { useHints } from "../../../ui/computer/useHints";
import { Controls } from "../../../ui/table/Controls";
import { Question } from "../../../ui/table/Question";
import { ResultPanel } from "../../../ui/table/ResultPanel";
import { Strip } from "../../../ui/table/Strip";
import { Table } from "../../../ui/table/Table";
import { useSitting } from "../../../ui/table/useSitting";
import type { MatchScreenProps } from "../../game";
import { BoardView } from "../board/BoardView";
import { CopyFen } from "../rules/CopyFen";
import { RuleSet } from "../rules/RuleSet";
import { SquareNumbersSwitch } from "../rules/SquareNumbersSwitch";
import { rulesOf } from "../rules/variants";
import { HintArrow } from "./HintArrow";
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
  const { seats, status } = match;
  const sitting = useSitting(match, act);
  const hints = useHints(sitting);
  const { play, entry, prompt, names, marks, advised, movedAt } = usePlay(match, sitting, hints);
  const [turned, setTurned] = useState(false);

  const mine = seats.filter((_, number) => sitting.own.includes(number));
  const home = mine.find(({ kind }) => kind === "me") ?? mine[0] ?? seats[0];
  const flipped = (home?.color === "black") !== turned;
  const near = seats.findIndex(({ color }) => color === (flipped ? "black" : "red"));
  const player = (seat: number): ReactElement => (
    <Player match={match} sitting={sitting} seat={seat} movedAt={movedAt} />
  );

  return (
    <Table
      above={
        <>
          <div className="checkers-terms">
            <RuleSet {...rulesOf(match.options)} />
            <Strip sitting={sitting} />
          </div>
          {player(1 - near)}
        </>
      }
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
          {advised && <HintArrow path={advised} size={play.board.size} flipped={flipped} />}
        </div>
      }
      side={<MoveList match={match} />}
      below={
        <>
          {player(near)}
          {status !== "finished" && (
            <Question sitting={sitting}>
              <div className={`checkers-prompt checkers-prompt-${prompt.tone}`} data-testid="prompt">
                <p>{prompt.text}</p>
                {entry.entered.length > 1 && <Button onClick={play.cancel}>{words.takeBack}</Button>}
              </div>
            </Question>
          )}
        </>
      }
      result={status === "finished" && <ResultPanel sitting={sitting} />}
      controls={
        <Controls
          sitting={sitting}
          hints={hints}
          more={(close) => (
            <>
              <Button
                icon="flip"
                onClick={() => {
                  setTurned(!turned);
                  close();
                }}
              >
                {words.flip}
              </Button>
              <CopyFen fen={match.state.fen} />
              <MoveList match={match} />
              <SquareNumbersSwitch />
            </>
          )}
        />
      }
    />
  );
}

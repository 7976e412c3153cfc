import { type ReactElement, useState } from "react";
import { useHints } from "../../../features/computer/useHints";
import { Controls } from "../../../features/table/Controls";
import { Question } from "../../../features/table/Question";
import { ResultPanel } from "../../../features/table/ResultPanel";
import { StatusStrip } from "../../../features/table/StatusStrip";
import { Table } from "../../../features/table/Table";
import { useTable } from "../../../features/table/useTable";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/Button";
import type { MatchScreenProps } from "../../game";
import { BoardView } from "../board/BoardView";
import { LookButton } from "../look/LookPicker";
import { lookOf } from "../look/look";
import { SquareNumbersSwitch } from "../look/SquareNumbersSwitch";
import { CopyFen } from "../rules/CopyFen";
import { RuleSet } from "../rules/RuleSet";
import { rulesOf } from "../rules/rulesOf";
import { HintArrow } from "./HintArrow";
import { MoveList } from "./MoveList";
import { Player } from "./Player";
import { usePlay } from "./usePlay";
import "./Screen.css";

/** A refereed match. Each one gets a board of its own. */
export function Screen(props: MatchScreenProps<"checkers">): ReactElement {
  return <MatchTable key={props.match.id} {...props} />;
}

function MatchTable({ match, act }: MatchScreenProps<"checkers">): ReactElement {
  const { seats, status } = match;
  const table = useTable(match, act);
  const hints = useHints(table);
  const { play, entry, prompt, names, marks, advised, movedAt } = usePlay(match, table, hints);
  const [turned, setTurned] = useState(false);

  const mine = seats.filter((_, number) => table.own.includes(number));
  const home = mine.find(({ kind }) => kind === "me") ?? mine[0] ?? seats[0];
  const flipped = (home?.color === "black") !== turned;
  const near = seats.findIndex(({ color }) => color === (flipped ? "black" : "red"));
  const player = (seat: number): ReactElement => <Player match={match} table={table} seat={seat} movedAt={movedAt} />;

  return (
    <Table
      above={
        <>
          <div className="checkers-terms">
            <RuleSet {...rulesOf(match.options)} />
            <StatusStrip table={table} />
          </div>
          {player(1 - near)}
        </>
      }
      board={
        <div className="checkers-board">
          <BoardView
            board={play.board}
            look={lookOf("checkers")}
            label={t("checkers.play.board")}
            flipped={flipped}
            mirrored={match.state.mirrored}
            names={names}
            {...marks}
            markedLabel={t("checkers.play.marked")}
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
            <Question table={table}>
              <div className={`checkers-prompt checkers-prompt-${prompt.tone}`} data-testid="prompt">
                <p>{prompt.text}</p>
                {entry.entered.length > 1 && <Button onClick={play.cancel}>{t("checkers.play.takeBack")}</Button>}
              </div>
            </Question>
          )}
        </>
      }
      result={status === "finished" && <ResultPanel table={table} />}
      controls={
        <Controls
          table={table}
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
                {t("checkers.play.flip")}
              </Button>
              <LookButton game="checkers" />
              <MoveList match={match} />
              <CopyFen fen={match.state.fen} />
              <SquareNumbersSwitch />
            </>
          )}
        />
      }
    />
  );
}

import { type ReactElement, useEffect, useRef } from "react";
import { useHints } from "../../../features/computer/useHints";
import { playSound } from "../../../features/sound/sound";
import { Controls } from "../../../features/table/Controls";
import { Question } from "../../../features/table/Question";
import { ResultPanel } from "../../../features/table/ResultPanel";
import { StatusStrip } from "../../../features/table/StatusStrip";
import { seatName } from "../../../features/table/seats";
import { Table } from "../../../features/table/Table";
import { useTable } from "../../../features/table/useTable";
import { t } from "../../../lib/i18n";
import { useMe } from "../../../session/site";
import type { MatchOf } from "../../../session/types";
import { announce, useAnnounced } from "../../../ui/announce";
import { Button } from "../../../ui/Button";
import { ErrorText } from "../../../ui/Field";
import type { MatchScreenProps } from "../../game";
import { Board } from "./Board";
import { Cards } from "./Cards";
import { Hand } from "./Hand";
import { HintMark } from "./HintMark";
import { nameOf, promptOf } from "./prompt";
import { Status } from "./Status";
import { useLeave } from "./useLeave";
import { usePlay } from "./usePlay";

/** A match of Connect-X. Each one gets a table of its own, so nothing of the one before lingers. */
export function Screen({ match, act }: MatchScreenProps<"connectx">): ReactElement {
  return <MatchTable key={match.id} match={match} act={act} />;
}

const clack = (): void => playSound("drop");

function MatchTable({ match, act }: MatchScreenProps<"connectx">): ReactElement {
  const table = useTable(match, act);
  const { seats, status, state } = match;
  const { rows, columns } = match.options;
  const onTurn = table.myTurn && state.phase === "playing" ? seats[table.seat ?? -1] : undefined;
  const { cells, last, settling, sending, chance, error, drop } = usePlay(match, table);
  const { leave, leaving, failure, dialog } = useLeave(match);
  const goOn = (type: "next" | "resume"): void => void table.attempt({ type });
  useNarration(match);
  const hints = useHints(table);
  const hint = sending ? undefined : hints.hint;
  const advice = hint && t("connectx.play.hint", { column: hint.move, why: hint.why });
  useAnnounced(advice);

  const finished = status === "finished";
  // After a drop the next token waits for the fall; after a timeout it changes hands at once.
  const falling = sending || (settling && state.skipped === null);
  return (
    <Table
      wide={columns > rows + 2}
      above={
        <>
          <StatusStrip table={table} />
          <Cards match={match} table={table} />
        </>
      }
      board={
        <Board
          columns={columns}
          cells={cells}
          last={last}
          line={state.line}
          colors={seats.map(({ color }) => color)}
          onLand={clack}
        >
          <Hand
            columns={columns}
            cells={cells}
            names={seats.map((sitter) => seatName(sitter, "connectx"))}
            color={falling ? undefined : onTurn?.color}
            chance={chance}
            onDrop={drop}
          />
          {hint && <HintMark cells={cells} columns={columns} column={Number(hint.move) - 1} />}
        </Board>
      }
      below={
        <>
          {!finished && (
            <Question table={table}>
              <Status
                match={match}
                stoppedAt={table.stoppedAt}
                error={error}
                advice={advice}
                onGoOn={table.seat !== undefined && !settling ? goOn : undefined}
              />
            </Question>
          )}
          <ErrorText>{failure}</ErrorText>
        </>
      }
      result={finished && !leaving && <ResultPanel table={table} />}
      controls={
        <>
          <Controls
            table={table}
            hints={hints}
            exit={
              table.oneScreen &&
              (finished || !table.withComputer) && (
                <Button icon="back" busy={leaving} onClick={leave}>
                  {finished ? t("connectx.play.changeSettings") : t("connectx.play.options")}
                </Button>
              )
            }
            more={() => <p>{t("connectx.play.keys")}</p>}
          />
          {dialog}
        </>
      }
    />
  );
}

/** Tells a screen reader of each move, turn and round, and sounds the end of a round. */
function useNarration(match: MatchOf<"connectx">): void {
  const myId = useMe()?.id;
  const told = useRef<MatchOf<"connectx">>(undefined);

  useEffect(() => {
    const before = told.current;
    told.current = match;
    if (before?.version === match.version) return;
    const { cells, last, phase, roundWinner, skipped } = match.state;
    if (before && match.moves > before.moves && last !== null && last !== before.state.last) {
      announce(
        t("connectx.play.dropped", { name: nameOf(match, cells[last]), column: (last % match.options.columns) + 1 }),
      );
    }
    if (match.status === "finished") return;
    if (skipped !== null) announce(t("connectx.play.skipped", { name: nameOf(match, skipped) }));
    announce(promptOf(match, myId).headline);
    if (before?.state.phase === "playing" && phase === "round_over") playSound(roundWinner === null ? "draw" : "crown");
  }, [match, myId]);
}

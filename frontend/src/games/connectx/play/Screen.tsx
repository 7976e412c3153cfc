import type { ReactElement } from "react";
import { useMe } from "../../../api/site";
import type { Act } from "../../../api/useMatch";
import { Button } from "../../../ui/Button";
import { Complaint } from "../../../ui/Field";
import { More } from "../../../ui/More";
import { SoundSwitch } from "../../../ui/SoundSwitch";
import { playSound } from "../../../ui/sound";
import { ResultPanel } from "../../../ui/table/ResultPanel";
import { seatName } from "../../../ui/table/seats";
import { Table } from "../../../ui/table/Table";
import type { MatchScreenProps } from "../../game";
import { Board } from "./Board";
import { Cards } from "./Cards";
import { Hand } from "./Hand";
import type { ConnectXMatch } from "./match";
import { Status } from "./Status";
import { words } from "./strings";
import { useLeave } from "./useLeave";
import { useNarration } from "./useNarration";
import { usePlay } from "./usePlay";

/** A match of Connect-X. Each one gets a table of its own, so nothing of the one before lingers. */
export function Screen({ match, act }: MatchScreenProps<"connectx">): ReactElement {
  return <MatchTable key={match.id} match={match as ConnectXMatch} act={act} />;
}

const clack = (): void => playSound("drop");

function MatchTable({ match, act }: { match: ConnectXMatch; act: Act }): ReactElement {
  const me = useMe();
  const { seats, status, turn, state } = match;
  const { rows, columns } = match.options;
  const own = seats.filter(({ playerId }) => playerId === me?.id);
  const mine = own.filter(({ left }) => !left);
  const onTurn =
    status === "playing" && state.phase === "playing" ? mine.find((seat) => seat === seats[turn ?? -1]) : undefined;
  const { cells, last, settling, sending, chance, trouble, drop, goOn } = usePlay(match, act, Boolean(onTurn));
  const { leave, leaving, failure, dialog } = useLeave(match, own.length === seats.length);
  useNarration(match);

  const finished = status === "finished";
  // After a drop the next token waits for the fall; after a timeout it changes hands at once.
  const falling = sending || (settling && state.skipped === null);
  return (
    <Table
      wide={columns > rows + 2}
      above={<Cards match={match} />}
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
            names={seats.map(seatName)}
            color={falling ? undefined : onTurn?.color}
            chance={chance}
            onDrop={drop}
          />
        </Board>
      }
      below={
        <>
          {!finished && (
            <Status match={match} trouble={trouble} onGoOn={mine.length > 0 && !settling ? goOn : undefined} />
          )}
          <Complaint>{failure}</Complaint>
        </>
      }
      result={
        finished &&
        !leaving && (
          <ResultPanel match={match}>
            <Button onClick={leave}>{words.changeSettings}</Button>
          </ResultPanel>
        )
      }
      controls={
        <>
          <Button icon="back" busy={leaving} onClick={leave}>
            {words.options}
          </Button>
          <More>
            <p>{words.keys}</p>
            <SoundSwitch />
          </More>
          {dialog}
        </>
      }
    />
  );
}

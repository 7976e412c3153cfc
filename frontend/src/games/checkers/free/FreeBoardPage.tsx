import type { ReactElement } from "react";
import { useMe } from "../../../api/site";
import { More } from "../../../ui/More";
import { usePreference } from "../../../ui/preference";
import { BoardView } from "../board/BoardView";
import { ButtonBar } from "./ButtonBar";
import { ColorDialog } from "./ColorDialog";
import { Settings } from "./Settings";
import { Status } from "./Status";
import { strings } from "./strings";
import { switches } from "./switches";
import { useFreeBoard } from "./useFreeBoard";
import { usePlayFromHere } from "./usePlayFromHere";
import { useShortcuts } from "./useShortcuts";
import { useSize } from "./useSize";
import "./layout.css";
import "./controls.css";

export default function FreeBoardPage(): ReactElement | null {
  const me = useMe();
  return me ? <FreeBoardOf accountId={me.id} /> : null;
}

function FreeBoardOf({ accountId }: { accountId: number }): ReactElement {
  const { size, refused, setSize } = useSize();
  const [free, snapshot] = useFreeBoard(accountId, size);
  const { ask, objection, marked, question } = usePlayFromHere(free, snapshot.pieces);
  const [large] = usePreference(switches.large);
  const [perspective] = usePreference(switches.perspective);
  const [flipped] = usePreference(switches.flipped);
  const [preciseGrab] = usePreference(switches.preciseGrab);
  useShortcuts(free);

  return (
    <div className="free" data-large={large}>
      <div className="free-stage">
        <div className="free-board">
          <BoardView
            {...{ perspective, flipped, preciseGrab, marked }}
            board={free.board}
            label={strings.board(size)}
            markedLabel={strings.misplacedCell}
            selected={snapshot.selected?.cell}
            onLift={(cell) => free.select(cell)}
            onTap={(cell) => free.select(cell)}
            onDrop={(from, to) => free.move(from, to)}
            onEscape={() => free.select(null)}
          />
        </div>
      </div>
      <div className="free-panel">
        <Status free={free} snapshot={snapshot} objection={objection} refusedSize={refused} />
        <ButtonBar free={free} snapshot={snapshot}>
          <More>
            {(close) => {
              const closeAndAsk = (): void => {
                close();
                ask?.();
              };
              return <Settings size={size} onSize={setSize} onPlayFromHere={ask && closeAndAsk} />;
            }}
          </More>
        </ButtonBar>
      </div>
      <div className="free-aside card">
        <Settings size={size} onSize={setSize} onPlayFromHere={ask} />
      </div>
      <ColorDialog {...question} title={strings.refereedTitle} text={strings.refereedText} label={strings.moves} />
    </div>
  );
}

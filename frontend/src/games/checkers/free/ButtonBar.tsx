import type { ReactElement, ReactNode } from "react";
import { Button } from "../../../ui/Button";
import { Disc } from "./Disc";
import type { FreeBoard, Snapshot } from "./freeboard";
import { COLORS } from "./positions";
import { strings } from "./strings";

interface Props {
  free: FreeBoard;
  snapshot: Snapshot;
  /** Ends the last row. */
  children: ReactNode;
}

export function ButtonBar({ free, snapshot, children }: Props): ReactElement {
  const { pieces, selected, canUndo, canRedo } = snapshot;
  const empty = pieces.length === 0;
  const full = pieces.length === free.board.size ** 2;
  return (
    <section className="free-bar" aria-label={strings.buttons}>
      <div className="free-row">
        <Button
          icon="undo"
          aria-label={strings.undo}
          title={strings.undo}
          disabled={!canUndo}
          onClick={() => free.undo()}
        />
        <Button variant="primary" icon="restart" onClick={() => free.newGame()}>
          {strings.newGame}
        </Button>
        <Button
          icon="redo"
          aria-label={strings.redo}
          title={strings.redo}
          disabled={!canRedo}
          onClick={() => free.redo()}
        />
      </div>
      <div className="free-row">
        <Button className="free-gum" icon="trash" disabled={!selected} onClick={() => free.removeSelected()}>
          {strings.remove}
        </Button>
        <Button
          className="free-sunny"
          icon="crown"
          disabled={!selected || selected.king}
          onClick={() => free.crownSelected()}
        >
          {strings.crown}
        </Button>
      </div>
      <div className="free-row free-row-lesser">
        <Button className="free-mint" disabled={empty || full} onClick={() => free.moveAtRandom()}>
          {strings.randomMove}
        </Button>
        <Button className="free-sky" onClick={() => free.scatter()}>
          {strings.randomPosition}
        </Button>
        <Button disabled={empty} onClick={() => free.clear()}>
          {strings.clear}
        </Button>
      </div>
      <div className="free-row free-row-lesser">
        {COLORS.map((color) => (
          <Button key={color} disabled={full} onClick={() => free.add(color)}>
            <Disc color={color} />
            {strings.add(color)}
          </Button>
        ))}
        {children}
      </div>
    </section>
  );
}

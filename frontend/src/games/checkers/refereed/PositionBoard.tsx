import {
  Fragment,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { playSound } from "../../../features/sound/sound";
import { t } from "../../../lib/i18n";
import { Flags } from "../../Flags";
import type { PositionBoardProps } from "../../game";
import { BoardView } from "../board/BoardView";
import { lookOf } from "../look/look";
import { rulesOf } from "../rules/rulesOf";
import { seatColors, squareNames } from "../rules/variants";
import { Finger } from "./Finger";
import { HintArrow } from "./HintArrow";
import { Play } from "./play";
import { ruleOf } from "./prompt";
import { restOf } from "./routes";
import { marksOf, useLastMoveAnnounced } from "./usePlay";
import "./Screen.css";

/** A position with no match. Each start gets a board of its own. */
export default function PositionBoard(props: PositionBoardProps<"checkers">): ReactElement {
  return <Board key={JSON.stringify(props.position.options)} {...props} />;
}

function Board(props: PositionBoardProps<"checkers">): ReactElement {
  const { position, home = 0, arrows = [], flags = [], onMove, onRule } = props;
  const { state } = position;
  const rules = rulesOf(position.options);
  const latest = useRef(props);
  async function send(move: string): Promise<string[] | undefined> {
    const { moves } = latest.current.position.state;
    return (await latest.current.onMove?.(move)) ? [...moves, move] : undefined;
  }
  const [play] = useState(() => new Play(state, { send, sound: playSound }, rules.optionalCaptures));
  const entry = useSyncExternalStore(play.subscribe, play.entry);
  const names = useMemo(() => squareNames(rules.variant), [rules.variant]);
  // Closing the board would put back a move that is on its way.
  const mayMove = onMove !== undefined || entry.sent !== undefined;

  useLayoutEffect(() => {
    latest.current = props;
  });
  useLayoutEffect(() => {
    play.show(state, mayMove);
  }, [play, state, mayMove]);
  useLastMoveAnnounced(state, names);
  const rule = ruleOf(rules, state.routes, entry);
  useEffect(() => onRule?.(rule), [onRule, rule]);

  const flipped = seatColors(rules.variant)[home] === "black";
  const cellCount = state.size ** 2;
  return (
    <div className="checkers-board">
      <BoardView
        board={play.board}
        look={lookOf("checkers")}
        label={t("checkers.play.board")}
        flipped={flipped}
        mirrored={state.mirrored}
        names={names}
        {...marksOf(state, entry, mayMove, rules.optionalCaptures)}
        markedLabel={t("checkers.play.marked")}
        canLift={play.canLift}
        onLift={play.lift}
        onTap={play.tap}
        onDrop={play.drop}
        onEscape={play.cancel}
      />
      <Flags
        cells={flags.map((cell) => (flipped ? cellCount - 1 - cell : cell))}
        columns={state.size}
        rows={state.size}
      />
      {arrows.map(({ move, danger, acted }) => {
        const path = entry.sent ? undefined : restOf(state.routes, move, entry.entered);
        if (!path) return null;
        const place = { path, size: state.size, flipped };
        return (
          <Fragment key={move}>
            <HintArrow {...place} danger={danger} />
            {acted && entry.entered.length < 2 && <Finger {...place} />}
          </Fragment>
        );
      })}
      {props.overlay?.({ columns: state.size, rows: state.size, flipped, nameOf: (cell) => names.get(cell) })}
    </div>
  );
}

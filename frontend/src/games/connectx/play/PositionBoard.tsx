import { type ReactElement, useMemo, useState } from "react";
import { playSound } from "../../../features/sound/sound";
import { t } from "../../../lib/i18n";
import { useAnnounced } from "../../../ui/announce";
import { Flags } from "../../Flags";
import type { PositionBoardProps } from "../../game";
import { Board } from "./Board";
import { empty, landingOf, usualColors } from "./grid";
import { Hand } from "./Hand";
import { HintMark } from "./HintMark";

const clack = (): void => playSound("drop");

/** A position with no match. */
export default function PositionBoard(props: PositionBoardProps<"connectx">): ReactElement {
  const { position, arrows = [], flags = [], onMove, onRule } = props;
  const { state, turn, moves } = position;
  const { columns, rows } = position.options;
  const [sent, setSent] = useState<{ from: typeof position; cell: number; seat: number }>();
  if (sent && sent.from !== position) setSent(undefined);
  const cells = useMemo(() => (sent ? state.cells.with(sent.cell, sent.seat) : state.cells), [state.cells, sent]);
  const names = usualColors.map((color) => t(`color.${color}`));
  const open = onMove !== undefined && turn !== null && !sent;
  const lastMover = names[state.cells[state.last ?? -1] ?? empty];
  useAnnounced(lastMover && t("connectx.play.dropped", { name: lastMover, column: moves.at(-1) ?? "" }));

  async function drop(column: number): Promise<void> {
    if (!open) return;
    const cell = landingOf(cells, columns, column);
    onRule?.(cell === undefined ? t("connectx.play.full") : undefined);
    if (cell === undefined) return playSound("refuse");
    setSent({ from: position, cell, seat: turn });
    if (!(await onMove(String(column + 1)))) setSent(undefined);
  }

  const nameOf = (cell: number): string =>
    t("connectx.play.cell", { column: (cell % columns) + 1, row: rows - Math.floor(cell / columns) });

  return (
    <Board
      columns={columns}
      cells={cells}
      last={sent?.cell ?? state.last}
      line={state.line}
      colors={usualColors}
      onLand={clack}
    >
      <Flags cells={flags} columns={columns} rows={rows} />
      <Hand
        columns={columns}
        cells={cells}
        names={names}
        color={open ? usualColors[turn] : undefined}
        chance={open ? moves.length : null}
        onDrop={drop}
      />
      {!sent &&
        arrows.map(({ move, danger }) => (
          <HintMark key={move} cells={cells} columns={columns} column={Number(move) - 1} danger={danger} />
        ))}
      {props.overlay?.({ columns, rows, nameOf })}
    </Board>
  );
}

import type { ReactElement } from "react";
import { shadeOf } from "../../../features/table/sides";
import { t } from "../../../lib/i18n";
import { usePreference } from "../../../lib/preference";
import { useSearchParams } from "../../../lib/router";
import { useKeyDown } from "../../../lib/useKeyDown";
import { useMe } from "../../../session/site";
import { More } from "../../../ui/More";
import { BoardView } from "../board/BoardView";
import { lookOf } from "../look/look";
import { VariantChoice } from "../rules/VariantChoice";
import { facts } from "../rules/variants";
import { ButtonBar } from "./ButtonBar";
import { ColorDialog } from "./ColorDialog";
import { FenDialog } from "./FenDialog";
import type { FreeBoard } from "./freeboard";
import { Settings } from "./Settings";
import { Status } from "./Status";
import { DEFAULT_SIZE, parseSize } from "./size";
import { switches } from "./switches";
import { useFen } from "./useFen";
import { useFreeBoard } from "./useFreeBoard";
import { usePlayFromHere } from "./usePlayFromHere";
import "./layout.css";
import "./controls.css";

export default function FreeBoardPage(): ReactElement | null {
  const me = useMe();
  return me ? <FreeBoardOf accountId={me.id} /> : null;
}

function FreeBoardOf({ accountId }: { accountId: number }): ReactElement {
  const { size, refused, setSize } = useSize();
  const [free, snapshot] = useFreeBoard(accountId, size);
  const { ask, purpose, objection, marked, ruleSets, question } = usePlayFromHere(free, snapshot.pieces);
  const fen = useFen(free, snapshot.turn, setSize);
  const openFen = (): void => fen.setOpen(true);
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
            look={lookOf("freeboard")}
            label={t("freeboard.board", { size })}
            markedLabel={t("freeboard.misplacedCell")}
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
              function closing<Args extends unknown[]>(then: (...args: Args) => void): (...args: Args) => void {
                return (...args) => {
                  close();
                  then(...args);
                };
              }
              return (
                <Settings size={size} onSize={setSize} onFen={closing(openFen)} onPlayFromHere={ask && closing(ask)} />
              );
            }}
          </More>
        </ButtonBar>
      </div>
      <div className="free-aside card">
        <Settings size={size} onSize={setSize} onFen={openFen} onPlayFromHere={ask} />
      </div>
      <ColorDialog
        {...question}
        title={t(purpose === "play" ? "freeboard.refereedTitle" : "analysis.title")}
        text={
          fen.statedTurn
            ? `${t("freeboard.fenSays", { color: shadeOf("freeboard", fen.statedTurn) })} ${t("freeboard.refereedText")}`
            : t("freeboard.refereedText")
        }
        label={(color) => t("freeboard.moves", { color: shadeOf("freeboard", color) })}
        suggested={fen.statedTurn}
      >
        <VariantChoice {...ruleSets} />
        {facts[ruleSets.chosen].mirrored && <p className="field-note">{t("freeboard.mirrored")}</p>}
      </ColorDialog>
      <FenDialog fen={fen} pieces={snapshot.pieces} size={size} />
    </div>
  );
}

interface Size {
  size: number;
  /** What the address asked for, when that is no size. */
  refused: string | null;
  setSize: (size: number) => void;
}

/** The size lives in the address, so that a link or a reload keeps it. */
function useSize(): Size {
  const [query, setQuery] = useSearchParams();
  const asked = query.get("size");
  const size = asked === null ? DEFAULT_SIZE : parseSize(asked);
  return {
    size: size ?? DEFAULT_SIZE,
    refused: size === null ? asked : null,
    setSize: (next) => setQuery({ size: String(next) }, { replace: true }),
  };
}

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. On the board itself, Delete removes and K crowns. */
function useShortcuts(free: FreeBoard): void {
  useKeyDown((event) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    free[command]();
  }, document);
}

function commandFor(event: KeyboardEvent): "undo" | "redo" | "removeSelected" | "crownSelected" | undefined {
  const { target } = event;
  if (event.altKey || !(target instanceof Element) || target.closest("input, dialog[open]")) return undefined;
  // A keyboard with no Latin letters still has its shortcuts where those letters would be.
  const key = (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? "redo" : "undo";
    return key === "y" ? "redo" : undefined;
  }
  if (!target.closest('[role="application"]')) return undefined;
  if (key === "delete" || key === "backspace") return "removeSelected";
  return key === "k" ? "crownSelected" : undefined;
}

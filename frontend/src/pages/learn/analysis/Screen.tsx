import { type CSSProperties, type ReactElement, useEffect, useState } from "react";
import type { Draft } from "../../../features/analysis/drafts";
import { wordsOf } from "../../../features/analysis/useAnalyse";
import { Tool } from "../../../features/replay/Tool";
import { SoundSwitch } from "../../../features/sound/SoundSwitch";
import type { AnalysisKit } from "../../../games/analysisKit";
import type { Game } from "../../../games/game";
import { t } from "../../../lib/i18n";
import { preference, usePreference } from "../../../lib/preference";
import type { Position } from "../../../session/types";
import { Button, ButtonLink } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText } from "../../../ui/Field";
import { MoveTree } from "./MoveTree";
import { NotesDialog } from "./NotesDialog";
import { Lines, Verdict } from "./Opinion";
import { PlayDialog } from "./PlayDialog";
import { SaveDialog } from "./SaveDialog";
import { Shapes } from "./Shapes";
import { annotate, childrenOf, draw, type Shape } from "./tree";
import type { Editor } from "./useEditor";
import { useEvaluation } from "./useEvaluation";
import { useKeys } from "./useKeys";
import "./Screen.css";

const engineOn = preference("analysis.engine", true);
const inks = { G: "green", R: "red", Y: "yellow", B: "blue" } as const;

interface ScreenProps {
  editor: Editor;
  position: Position;
  kit: AnalysisKit;
  Board: NonNullable<Game["PositionBoard"]>;
}

/** The analysis board. It knows no game: it is handed one's board and kit. */
export function Screen({ editor, position, kit, Board }: ScreenProps): ReactElement {
  const { draft, place, arrived, firstPly, edit } = editor;
  const [engine, setEngine] = usePreference(engineOn);
  const [pen, setPen] = useState<Shape["color"]>();
  const [rule, setRule] = useState<string>();
  const [opened, setOpened] = useState<"notes" | "save" | "play" | "more">();
  const dialog = (name: typeof opened) => ({ open: opened === name, onClose: () => setOpened(undefined) });
  const opener = (name: typeof opened) => ({ "aria-haspopup": "dialog" as const, onClick: () => setOpened(name) });
  const show = (at: number): void => edit(({ nodes }) => ({ nodes, at }));
  useKeys(place, show);
  useWarningOnClose(draft);

  const thinking = useEvaluation(position, engine);
  const opinion = { position, thinking, colors: kit.colors(position) };
  const bestMove = thinking.evaluation?.lines[0]?.moves[0];
  const node = place.nodes[place.at];
  const next = childrenOf(place.nodes)[place.at]?.[0];

  /** One thing at a time goes where the lines are, so that the board never moves. */
  function advice(): ReactElement {
    if (pen) return <Pens pen={pen} onPick={setPen} onClear={() => edit((now) => annotate(now, { shapes: [] }))} />;
    if (editor.problem) {
      return (
        <div>
          <ErrorText>{wordsOf(editor.problem)}</ErrorText>
          {!arrived && <Tool label={t("kit.tryAgain")} icon="restart" onClick={editor.retry} />}
        </div>
      );
    }
    if (rule) return <p role="status">{rule}</p>;
    if (thinking.problem && !thinking.evaluation) {
      const needsLogin = thinking.problem.code === "login_required";
      return <p role="status">{needsLogin ? t("analysis.engineNeedsLogin") : thinking.problem.message}</p>;
    }
    return (
      <Lines {...opinion} ply={firstPly + position.moves.length} onPlay={(move) => arrived && editor.move(move)} />
    );
  }

  return (
    <div className="analysis" style={{ "--aspect": kit.aspect(position) } as CSSProperties}>
      <div className="analysis-head">
        <Tool
          label={t("analysis.engine")}
          icon="bulb"
          variant={engine ? "primary" : "plain"}
          aria-pressed={engine}
          onClick={() => setEngine(!engine)}
        />
        <Verdict {...opinion} />
        <Tool label={t("analysis.saveAndShare")} glyph="share" data-changed={draft.changed} {...opener("save")} />
      </div>
      <div className="analysis-board">
        <div className="stage">
          <Board
            position={position}
            home={draft.home}
            onMove={arrived ? editor.move : undefined}
            onRule={setRule}
            arrows={bestMove && !pen ? [{ move: bestMove }] : []}
            overlay={(grid) => (
              <Shapes
                grid={grid}
                pen={pen}
                shapes={(arrived && node?.shapes) || []}
                onDraw={(shape) => edit((now) => draw(now, shape))}
              />
            )}
          />
        </div>
      </div>
      <div className="analysis-advice">{advice()}</div>
      <MoveTree place={place} firstPly={firstPly} onShow={show} />
      <div className="analysis-controls">
        <Tool label={t("replay.first")} glyph="first" aria-disabled={place.at === 0} onClick={() => show(0)} />
        <Tool
          label={t("replay.back")}
          icon="back"
          aria-disabled={place.at === 0}
          onClick={() => show(node?.parent ?? 0)}
        />
        <Tool label={t("replay.forward")} icon="next" aria-disabled={!next} onClick={() => show(next ?? place.at)} />
        <Tool label={t("analysis.comment")} glyph="speech" {...opener("notes")} />
        <Tool
          label={t("analysis.draw")}
          glyph="pen"
          variant={pen ? "primary" : "plain"}
          aria-pressed={pen !== undefined}
          onClick={() => setPen(pen ? undefined : "G")}
        />
        <Tool label={t("replay.more")} icon="more" {...opener("more")} />
      </div>
      <NotesDialog editor={editor} {...dialog("notes")} />
      <SaveDialog editor={editor} {...dialog("save")} />
      <PlayDialog position={position} kit={kit} {...dialog("play")} />
      <Dialog title={draft.analysis.title || t("replay.more")} {...dialog("more")}>
        <Button variant="primary" icon="play" disabled={position.turn === null} {...opener("play")}>
          {t("checkers.replay.playFromHere")}
        </Button>
        {kit.flips && (
          <Button
            icon="flip"
            onClick={() => [editor.update((now) => ({ ...now, home: 1 - now.home })), setOpened(undefined)]}
          >
            {t("replay.flip")}
          </Button>
        )}
        {kit.tools?.(position)}
        <SoundSwitch />
        <ButtonLink icon="list" to="/learn/analysis">
          {t("analysis.another")}
        </ButtonLink>
        <small>{t("analysis.keys")}</small>
      </Dialog>
    </div>
  );
}

/** Closing the tab loses its drafts, so the browser asks first if this one holds more than moves that were tried out. */
function useWarningOnClose({ changed, saved, analysis }: Draft): void {
  const worthKeeping = changed && (saved !== undefined || analysis.nodes.some(({ comment }) => comment));
  useEffect(() => {
    if (!worthKeeping) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [worthKeeping]);
}

interface PensProps {
  pen: Shape["color"];
  onPick: (pen: Shape["color"]) => void;
  onClear: () => void;
}

function Pens({ pen, onPick, onClear }: PensProps): ReactElement {
  return (
    <div className="analysis-pens">
      {(Object.keys(inks) as Shape["color"][]).map((ink) => (
        <Button
          key={ink}
          icon={ink === pen ? "check" : undefined}
          data-ink={ink}
          aria-label={t(`color.${inks[ink]}`)}
          aria-pressed={ink === pen}
          onClick={() => onPick(ink)}
        />
      ))}
      <Tool label={t("analysis.rubOut")} icon="trash" onClick={onClear} />
      <small>{t("analysis.drawHint")}</small>
    </div>
  );
}

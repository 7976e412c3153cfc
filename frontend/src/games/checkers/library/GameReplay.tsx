import { Fragment, type ReactElement, useCallback, useMemo, useRef, useState } from "react";
import { type Draft, newDraft, nodeAfter } from "../../../features/analysis/drafts";
import type { Frame } from "../../../features/replay/frame";
import { useReview } from "../../../features/review/useReview";
import { t } from "../../../lib/i18n";
import { api, ask } from "../../../session/client";
import type { Schemas } from "../../../session/types";
import { Button, ButtonLink } from "../../../ui/Button";
import { lookOf } from "../look/look";
import { frameOf } from "../replay/frames";
import { StudyTools, underRules } from "../replay/StudyTools";
import { TimelineScreen } from "../replay/TimelinePlayer";
import { timelineOf } from "../replay/timeline";
import { rulesOf } from "../rules/rulesOf";
import { facts, squareNames } from "../rules/variants";
import { Notation } from "./Notation";
import { known, summaryOf } from "./summary";
import { forkOf, linesOf, type Ply, withoutCommands } from "./tree";
import { useLines } from "./useLines";

const moverIn = (fen: string): "red" | "black" => (fen.startsWith("W") ? "red" : "black");

/** An imported game, with its comments and variations. It keeps its first game for life. */
export function GameReplay({ game }: { game: Schemas["LibraryGame"] }): ReactElement {
  const { first, mirrored } = facts[game.variant];
  const rules = rulesOf(game);
  const opener = moverIn(game.fen);
  const summary = underRules(summaryOf(game, game.plies === 0 ? opener : undefined), rules);
  const [flipped, setFlipped] = useState(first === "black");
  const [names] = useState(() => squareNames(game.variant));
  const [lines] = useState(() => linesOf(game.moves, opener, game.firstPly));
  const narrated = useCallback((ply: Ply) => annotatedFrame(ply, names), [names]);
  const { playback, path, current, show, leave } = useLines(lines, narrated, summary.ending);
  const timeline = useMemo(() => timelineOf(game.size, game.pieces, path), [game, path]);
  const tags = game.tags.filter(({ value }) => known(value));
  const notation = useRef<HTMLElement>(null);
  const { plies } = lines[0];
  const fork = current && forkOf(current.line);
  const review = useReview({
    collection: "library/games",
    id: game.id,
    players: summary.players,
    step: fork ? fork.step - 1 : playback.step,
    last: plies.length,
    inVariation: fork !== undefined,
    seek,
    turnAt: (step) => (step + (opener === first ? 0 : 1)) % 2,
    setupAt: (step) => ({ game: "checkers", options: { ...rules, fen: plies[step - 1]?.fen ?? game.fen } }),
  });

  function seek(step: number): void {
    const ply = plies[step - 1];
    if (ply) show(ply);
    else playback.seek(0);
  }

  async function toAnalysis(): Promise<Draft> {
    const analysis = await ask(api.GET("/api/v1/library/games/{id}/analysis", { params: { path: { id: game.id } } }));
    const shown = path.slice(0, playback.step).map(({ route }) => route.move);
    return newDraft(analysis, nodeAfter(analysis, shown), flipped === (first === "black") ? 0 : 1);
  }

  function toMainLine(): void {
    leave?.();
    notation.current?.focus();
  }

  return (
    <TimelineScreen
      {...{ playback, timeline, summary, names, flipped, mirrored, review }}
      look={lookOf("checkers")}
      columns={2}
      personal
      mover={current && current === plies.at(-1) ? undefined : moverIn(current?.fen ?? game.fen)}
      onFlip={() => setFlipped(!flipped)}
      list={
        <Notation
          ref={notation}
          line={lines[0]}
          comments={withoutCommands(game.comments)}
          problem={game.setPosition}
          current={current}
          onShow={show}
          mistakes={review?.mistakes}
        />
      }
      tool={
        game.setPosition && (
          <ButtonLink variant="primary" to={`/learn/puzzles/library-${game.id}`}>
            {t("puzzle.solve")}
          </ButtonLink>
        )
      }
      detour={
        leave && (
          <Button variant="primary" icon="undo" onClick={toMainLine}>
            {t("library.mainLine")}
          </Button>
        )
      }
      more={
        <>
          <StudyTools
            analysis={toAnalysis}
            rules={rules}
            fen={current?.fen ?? game.fen}
            pdn={`api/v1/library/games/${game.id}/pdn`}
          />
          <ButtonLink icon="list" to={`/library?file=${game.fileId}`}>
            {t("library.toLibrary")}
          </ButtonLink>
          <dl className="notation-tags">
            {[{ name: t("library.file"), value: game.fileName }, ...tags].map(({ name, value }, index) => (
              <Fragment key={index}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
          {lines.length > 1 && <small>{t("library.keys")}</small>}
        </>
      }
    />
  );
}

/** A screen reader hears a move's comments with it. */
function annotatedFrame(ply: Ply, names: ReadonlyMap<number, string>): Frame {
  const frame = frameOf(ply.route, ply.color, names);
  const offer = ply.variations.length > 0 ? [t("library.hasVariations")] : [];
  return {
    ...frame,
    row: ply.step,
    spoken: [...ply.commentsBefore, frame.spoken, ...ply.comments, ...offer].join(" "),
  };
}

import { type ReactElement, type ReactNode, useState } from "react";
import { AnalyseButton } from "../../../features/analysis/AnalyseButton";
import { fromLine } from "../../../features/analysis/useAnalyse";
import { Table } from "../../../features/table/Table";
import type { BoardGrid } from "../../../games/game";
import { findGame } from "../../../games/registry";
import { hasMessage, t } from "../../../lib/i18n";
import { useSlow } from "../../../lib/useHeldFor";
import { useAnnounced } from "../../../ui/announce";
import { Button } from "../../../ui/Button";
import { Confetti } from "../../../ui/Confetti";
import { Coach, type Remark } from "../lessons/Coach";
import { isOver } from "../lessons/scenes";
import { Heading, type HeadingProps } from "./Heading";
import type { Puzzle } from "./queries";
import { type Solving, useSolving } from "./useSolving";
import "./Solver.css";

interface SolverProps extends Pick<HeadingProps, "caption" | "back" | "choices"> {
  puzzle: Puzzle;
  /** The button that leads on once it is over, such as an `Onwards`. */
  onwards: ReactNode;
  /** It was played to its end, or else given up. */
  onEnd?: (solved: boolean) => void;
}

/** One puzzle on one screen, from its first move to its end. Give each a key. */
export function Solver({ puzzle, onwards, onEnd, ...heading }: SolverProps): ReactElement {
  const solving = useSolving(puzzle, onEnd);
  const { scene, answer, hint, rating, showHint, showSolution } = solving;
  const [rule, setRule] = useState<string>();
  const slow = useSlow(solving.busy);
  const over = isOver(answer?.verdict);
  const { game, options, moves, turn } = puzzle.position;
  const home = turn ?? 0;

  const danger = scene.danger ?? (scene.position.moves.length === moves.length ? puzzle.played : undefined);
  const arrows = hint?.moves?.map((move) => ({ move })) ?? (danger ? [{ move: danger, danger: true }] : []);
  const line = { game, options, moves: answer?.positions.at(-1)?.moves };
  const Board = findGame(game)?.PositionBoard;
  return (
    <Table
      above={<Heading {...heading} puzzle={puzzle} rating={rating && (over ? rating : { rating: rating.rating })} />}
      board={
        Board && (
          <Board
            position={scene.position}
            home={home}
            onMove={solving.move}
            onRule={setRule}
            arrows={arrows}
            overlay={(grid) => hint?.cell !== undefined && <Ring grid={grid} cell={hint.cell} />}
          />
        )
      }
      below={
        <Coach
          {...(slow ? { text: t("puzzle.thinking"), mood: "asleep" } : remarkOn(puzzle, solving, rule))}
          occasion={solving.occasion}
          earnedHere={answer?.verdict === "done" && puzzle.set ? ({ kind }) => kind === "puzzles" : undefined}
        >
          {answer?.themes && <Themes themes={answer.themes} />}
        </Coach>
      }
      controls={
        over ? (
          <>
            <AnalyseButton source={fromLine(line, moves.length, home)} />
            {onwards}
            {answer?.verdict === "done" && solving.flawless && <Confetti />}
          </>
        ) : (
          <>
            <Button icon="bulb" aria-disabled={!showHint} onClick={showHint}>
              {t("puzzle.hint")}
            </Button>
            <Button icon="eye" aria-disabled={!showSolution} onClick={showSolution}>
              {t("puzzle.solution")}
            </Button>
          </>
        )
      }
    />
  );
}

function remarkOn(puzzle: Puzzle, { answer, problem, hint, flawless }: Solving, rule: string | undefined): Remark {
  const verdict = answer?.verdict;
  if (answer?.alternative) return { text: t("puzzle.alternative"), mood: "cheering" };
  if (verdict === "done") return { text: t(flawless ? "puzzle.solved" : "puzzle.solvedAtLast"), mood: "cheering" };
  if (verdict === "shown") return { text: t("puzzle.shown"), mood: "happy" };
  if (rule) return { text: rule, mood: "happy" };
  if (problem) return { text: problem.message, mood: "asleep" };
  if (verdict === "right") return { text: t("lesson.right"), mood: "happy" };
  if (verdict === "stopped") return { text: t("puzzle.stopped"), mood: "puzzled" };
  if (verdict) return { text: t(`lesson.wrong.${verdict}`, { goal: "best" }), mood: "puzzled" };
  if (hint)
    return {
      text: hint.moves ? t("puzzle.hintMoves", { count: hint.moves.length }) : t("puzzle.hintPiece"),
      mood: "happy",
    };
  if (puzzle.played) return { text: t("puzzle.taskMistake"), mood: "happy" };
  return { text: t(puzzle.again ? "puzzle.taskAgain" : "puzzle.task"), mood: "happy" };
}

function Themes({ themes }: { themes: string[] }): ReactElement {
  return (
    <ul className="puzzle-themes" aria-label={t("puzzle.themes")}>
      {themes.map((theme) => {
        const key = `puzzle.theme.${theme}`;
        return hasMessage(key) && <li key={theme}>{t(key)}</li>;
      })}
    </ul>
  );
}

/** Lies over the board, with a ring round one cell. */
function Ring({ grid: { columns, rows, flipped, nameOf }, cell }: { grid: BoardGrid; cell: number }): ReactElement {
  useAnnounced(t("puzzle.ringed", { square: nameOf(cell) ?? "" }));
  const seen = flipped ? columns * rows - 1 - cell : cell;
  const place = { cx: (seen % columns) + 0.5, cy: Math.floor(seen / columns) + 0.5, r: 0.5 };
  return (
    <svg className="puzzle-ring" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true" data-testid="ring">
      <circle {...place} stroke="var(--plum)" strokeWidth=".17" />
      <circle {...place} stroke="var(--sunny)" strokeWidth=".1" />
    </svg>
  );
}

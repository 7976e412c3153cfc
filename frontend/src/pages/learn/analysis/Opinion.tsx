import { type CSSProperties, Fragment, type ReactElement } from "react";
import { shadeOf } from "../../../features/table/sides";
import { formatNumber, t } from "../../../lib/i18n";
import type { Color, GameName, Position } from "../../../session/types";
import { numberOf } from "./tree";
import type { Evaluation, Thinking } from "./useEvaluation";

type Line = Evaluation["lines"][number];

interface OpinionProps {
  position: Position;
  colors: readonly [Color, Color];
  thinking: Thinking;
}

/** Chances within this of 0 are called level. */
const level = 0.25;

const leaderOf = ({ chances }: Line): 0 | 1 => (chances > 0 ? 0 : 1);
const movesToWin = ({ plies }: Line): number => Math.ceil(plies / 2);

/** The figure is for the side that opens, as in books. */
function scoreOf(line: Line): string {
  if (line.proved) return line.chances === 0 ? "=" : `${line.chances > 0 ? "+" : "−"}#${movesToWin(line)}`;
  return formatNumber(line.score / 100, { signDisplay: "exceptZero", minimumFractionDigits: 2 });
}

function verdictOf(line: Line, game: GameName, colors: OpinionProps["colors"]): string {
  const color = shadeOf(game, colors[leaderOf(line)]);
  if (line.proved)
    return line.chances === 0 ? t("analysis.drawn", { game }) : t("analysis.wins", { color, moves: movesToWin(line) });
  return Math.abs(line.chances) < level ? t("analysis.level") : t("analysis.ahead", { color });
}

/** Who stands better, in words and as a bar; or, with no opinion, whose turn it is or how the game ended. */
export function Verdict({ position, colors, thinking: { evaluation, deepening } }: OpinionProps): ReactElement {
  const { game, outcome, turn } = position;
  const shadeAt = (seat: number): string => shadeOf(game, colors[seat] ?? colors[0]);
  const best = evaluation?.lines[0];
  const standing = !outcome
    ? t("side.toMove", { color: shadeAt(turn ?? 0) })
    : outcome.winner === null
      ? t("analysis.endedDrawn", { game })
      : t("analysis.won", { color: shadeAt(outcome.winner) });
  const detail =
    best && `${standing} · ${best.proved ? t("analysis.exact") : t("analysis.depth", { depth: evaluation.depth })}`;
  const chances = outcome ? ([1, -1][outcome.winner ?? -1] ?? 0) : (best?.chances ?? 0);
  const paints = colors.map((color) => `var(--seat-${shadeOf(game, color)})`);
  return (
    <div className="analysis-verdict" data-testid="verdict">
      <b>{best ? verdictOf(best, game, colors) : standing}</b>
      <small>{deepening ? `${detail ?? t("analysis.thinking")}…` : detail}</small>
      {(best || outcome || deepening) && (
        <i style={{ "--first": paints[0], "--second": paints[1], "--share": (1 + chances) / 2 } as CSSProperties} />
      )}
    </div>
  );
}

interface LinesProps extends OpinionProps {
  ply: number;
  onPlay: (move: string) => unknown;
}

/** The best lines. A press on one plays its first move. */
export function Lines({ position: { game }, colors, thinking, ply, onPlay }: LinesProps): ReactElement {
  return (
    <ol aria-label={t("analysis.lines")}>
      {thinking.evaluation?.lines.map((line, rank) => {
        const [first = "", ...rest] = line.moves;
        const later = rest.map((move, index) => (
          <Fragment key={index}>
            {(ply + index) % 2 === 1 && <small>{numberOf(ply + index + 1)}</small>}
            {move}{" "}
          </Fragment>
        ));
        return (
          <li key={rank}>
            <button type="button" title={verdictOf(line, game, colors)} onClick={() => onPlay(first)}>
              <output aria-live="off">{scoreOf(line)}</output> <small>{numberOf(ply)}</small>
              <b>{first}</b> <span>{later}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

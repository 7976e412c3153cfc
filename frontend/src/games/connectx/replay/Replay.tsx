import type { ReactElement } from "react";
import { AnalyseButton } from "../../../features/analysis/AnalyseButton";
import { fromLine } from "../../../features/analysis/useAnalyse";
import { Player } from "../../../features/replay/Player";
import { summaryOf } from "../../../features/replay/summary";
import { usePlayback } from "../../../features/replay/usePlayback";
import { soleSeat } from "../../../features/review/reviewedGame";
import { useReview } from "../../../features/review/useReview";
import { playSound } from "../../../features/sound/sound";
import { t } from "../../../lib/i18n";
import { useMemoOfWords } from "../../../lib/language";
import { useMe } from "../../../session/site";
import type { Color, MatchOf, Schemas } from "../../../session/types";
import { Board } from "../play/Board";
import { openingOf, stackOf } from "../play/grid";
import { HintMark } from "../play/HintMark";
import { Token } from "../Token";
import { framesOf } from "./frames";

const piece = (color: Color): ReactElement => <Token color={color} />;
const clack = (): void => playSound("drop");

/** Every round of a match, as one run of steps. */
export default function Replay({ replay }: { replay: Schemas["Replay"] }): ReactElement {
  const me = useMe();
  const { id, options } = replay.match as MatchOf<"connectx">;
  const { rows, columns } = options;
  const summary = useMemoOfWords(() => summaryOf(replay.match), [replay]);
  const { players } = summary;
  const frames = useMemoOfWords(
    () => framesOf(replay.start as Schemas["ConnectXState"], replay.steps, players),
    [replay, players],
  );
  const playback = usePlayback(frames, summary.ending);
  const stateAt = (step: number): Schemas["ConnectXState"] => (frames[step] ?? frames[0]).state;
  const turnAt = (step: number): number => turnAfter(replay.steps, step);
  const optionsAt = (step: number): Schemas["ConnectXOptions"] => ({
    ...options,
    firstSeat: turnAt(step),
    opening: openingOf(stateAt(step).cells, columns),
  });
  const review = useReview({
    ...{ id, players, turnAt },
    collection: "matches",
    own: soleSeat(replay.match, me?.id),
    step: playback.step,
    last: playback.last,
    seek: playback.seek,
    nameOf: (column) => t("connectx.replay.column", { column }),
    setupAt: (step) => ({ game: "connectx", options: optionsAt(step) }),
  });
  const { cells, last, line, wins } = stateAt(playback.step);
  const { begin, moves } = runAround(replay.steps, playback.step);
  const round = { game: "connectx" as const, options: { ...optionsAt(begin), winsNeeded: 1, turnSeconds: 0 }, moves };

  return (
    <Player
      {...{ playback, summary, piece, review }}
      standings={wins.map((count) => t("connectx.replay.wins", { wins: count }))}
      columns={players.length}
      tool={players.length === 2 && <AnalyseButton compact source={fromLine(round, playback.step - begin)} />}
      aspect={(columns + 0.5) / (rows + 1.8)}
    >
      <Board {...{ columns, cells, last, line }} colors={players.map(({ color }) => color)} onLand={clack}>
        {review?.mistake && <HintMark {...{ cells, columns }} column={Number(review.mistake.best) - 1} />}
        <ul className="visually-hidden" aria-label={t("connectx.play.board")}>
          {[...Array(columns).keys()].map((column) => {
            const names = stackOf(cells, columns, column).map((seat) => players[seat]?.name ?? "");
            return (
              <li key={column}>
                {t("connectx.play.column", {
                  number: column + 1,
                  names: names.join(", "),
                  count: names.length,
                  full: names.length === rows,
                })}
              </li>
            );
          })}
        </ul>
      </Board>
    </Player>
  );
}

type Step = Schemas["Replay"]["steps"][number];

const takesTurn = ({ type }: Step): boolean => type === "move" || type === "timeout";
const turnOf = ({ seat, change }: Step): number => ("skipped" in change ? change.skipped : null) ?? seat;

/** Which of two seats is on turn after so many steps. A round's starter may be drawn, so what came next tells best. */
function turnAfter(steps: readonly Step[], count: number): number {
  const next = steps.slice(count).find(takesTurn);
  if (next) return turnOf(next);
  const last = steps.findLast(takesTurn);
  return last ? 1 - turnOf(last) : 0;
}

/** The moves around a step that follow one another with no new round or lost turn between, and the step they begin at. */
function runAround(steps: readonly Step[], step: number): { begin: number; moves: string[] } {
  const begin = steps.slice(0, step).findLastIndex(({ type }) => type !== "move") + 1;
  const end = steps.findIndex(({ type }, index) => index >= step && type !== "move");
  return { begin, moves: steps.slice(begin, end < 0 ? undefined : end).map(({ move }) => move) };
}

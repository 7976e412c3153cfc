import { type ReactElement, type ReactNode, useState } from "react";
import { playSound } from "../../../features/sound/sound";
import { Table } from "../../../features/table/Table";
import { findGame } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { useSlow } from "../../../lib/useHeldFor";
import { Button } from "../../../ui/Button";
import { Confetti } from "../../../ui/Confetti";
import { Coach, type Remark } from "./Coach";
import { type Answer, type Step, tryMoves } from "./queries";
import { isWrong } from "./scenes";
import { useTries } from "./useTries";
import { taskOf } from "./words";

interface StepTableProps {
  lessonId: string;
  stepId: string;
  step: Step;
  /** Finishing it finishes the lesson. */
  last: boolean;
  heading: ReactNode;
  /** The buttons that lead on once it is done. */
  onwards: ReactNode;
  onDone: () => void;
}

/** One step, from its task to its end. Give each a key. */
export function StepTable({ lessonId, stepId, step, last, heading, onwards, onDone }: StepTableProps): ReactElement {
  const [sending, setSending] = useState(false);
  const [rule, setRule] = useState<string>();
  /** How many moves had been played in the position for which help was last wanted. */
  const [helpAt, setHelpAt] = useState<number>();
  const { scene, count, answer, problem, move } = useTries([{ position: step.position, hint: step.hint }], send);
  const verdict = answer?.verdict;
  const { position, hint, danger } = scene;
  const slow = useSlow(sending);

  async function send(moves: string[]): Promise<Answer> {
    setSending(true);
    const answer = await tryMoves(lessonId, stepId, moves).finally(() => setSending(false));
    if (answer.verdict === "done") {
      playSound(last ? "win" : "turn");
      onDone();
    }
    return answer;
  }

  function remark(): Remark {
    if (slow) return { text: t("table.saving"), mood: "asleep" };
    if (verdict === "done") return { text: t(last ? "lesson.finished" : "lesson.done"), mood: "cheering" };
    if (rule) return { text: rule, mood: "happy" };
    if (problem) return { text: problem.message, mood: "asleep" };
    if (verdict === undefined) return { text: taskOf(stepId), mood: "happy" };
    if (verdict === "right") return { text: t("lesson.right"), mood: "happy" };
    return { text: t(`lesson.wrong.${verdict}`, { goal: step.goal.kind }), mood: "puzzled" };
  }

  const helped = step.shown || rule !== undefined || helpAt === position.moves.length || (verdict && isWrong(verdict));
  const arrows = danger ? [{ move: danger, danger: true }] : hint && helped ? [{ move: hint, acted: true }] : [];
  const Board = findGame(position.game)?.PositionBoard;
  return (
    <Table
      above={heading}
      board={
        Board && (
          <Board
            position={position}
            home={step.position.turn ?? undefined}
            onMove={move}
            onRule={setRule}
            arrows={arrows}
            flags={verdict === "done" ? [] : step.goal.flags}
          />
        )
      }
      below={
        <Coach
          {...remark()}
          occasion={count}
          earnedHere={verdict === "done" ? ({ lesson }) => lesson === lessonId : undefined}
        />
      }
      controls={
        verdict === "done" ? (
          <>
            {onwards}
            {last && <Confetti />}
          </>
        ) : (
          <Button className="lesson-button" icon="bulb" onClick={() => setHelpAt(position.moves.length)}>
            {t("lesson.showMe")}
          </Button>
        )
      }
    />
  );
}

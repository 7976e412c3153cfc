import type { ReactElement } from "react";
import { Character } from "../../features/computer/Character";
import { characterOf } from "../../features/computer/levels";
import { Pending } from "../../features/request/Failure";
import { t } from "../../lib/i18n";
import { AssignmentCard } from "./assignments/AssignmentCard";
import { assignmentsPath, leftOf, useMyAssignments } from "./assignments/queries";
import { useLadders } from "./ladder/useLadders";
import { NextLesson } from "./lessons/Chapters";
import { useOfferedLessons } from "./lessons/queries";
import { ladderToClimb } from "./path";
import { StepCard } from "./StepCard";

/** What to do next: an assignment, a lesson, or a rung of a ladder. */
export function NextStep(): ReactElement {
  const { lessons, ...lessonsRead } = useOfferedLessons();
  const { ladders, ...laddersRead } = useLadders();
  const assignments = useMyAssignments();
  const assigned = assignments.data?.find((assignment) => leftOf(assignment).length > 0);
  if (assigned) return <AssignmentCard assignment={assigned} to={assignmentsPath} />;
  if (!lessons || !ladders || assignments.isPending) {
    const { error, retry } = lessons ? laddersRead : lessonsRead;
    return error ? <Pending error={error} onRetry={retry} /> : <div className="step-card step-card-awaited" />;
  }
  const ladder = ladderToClimb(
    lessons.map((lesson) => ({ ...lesson, game: lesson.first.position.game })),
    ladders,
  );
  if (!ladder?.next) return <NextLesson lessons={lessons} />;
  return (
    <StepCard
      to="/learn/ladder"
      picture={
        <span className="lesson-picture">
          <Character level={ladder.next} />
        </span>
      }
      lead={ladder.title}
      title={t("ladder.next", { name: characterOf(ladder.next).name })}
    />
  );
}

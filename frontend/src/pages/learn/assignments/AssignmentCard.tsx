import type { ReactElement } from "react";
import { t } from "../../../lib/i18n";
import { LessonsArt } from "../art";
import { PuzzlesArt } from "../puzzles/Art";
import { StepCard } from "../StepCard";
import { type Assignment, leftOf } from "./queries";

/** An unfinished assignment as the next step. */
export function AssignmentCard({ assignment, to }: { assignment: Assignment; to: string }): ReactElement {
  const { kind, group } = assignment;
  return (
    <StepCard
      to={to}
      picture={<span className="lesson-picture">{kind === "lessons" ? <LessonsArt /> : <PuzzlesArt />}</span>}
      lead={t("assignment.from", { group })}
      title={t("assignment.count", { kind, count: leftOf(assignment).length })}
    />
  );
}

import type { ReactElement } from "react";
import { PageTitle } from "../../../features/page/PageTitle";
import { Pending } from "../../../features/request/Failure";
import { t } from "../../../lib/i18n";
import { Redirect, useParams } from "../../../lib/router";
import { ButtonLink } from "../../../ui/Button";
import { takeFocus } from "../lessons/takeFocus";
import { usePuzzle } from "../puzzles/queries";
import { Solver } from "../puzzles/Solver";
import { assignmentsPath, pathTo, useMyAssignments } from "./queries";

/** One of an assignment's puzzles, which leads on to the next that is unsolved. */
export default function AssignedPuzzlePage(): ReactElement {
  const { id, item } = useParams<{ id: string; item: string }>();
  const mine = useMyAssignments();
  const assignment = mine.data?.find((found) => found.id === id && found.items.includes(item));
  const number = (assignment?.items.indexOf(item) ?? 0) + 1;
  const next = assignment?.items.slice(number).find((later) => !assignment.done.includes(later));
  const { data: puzzle, error, refetch } = usePuzzle(item);
  // Reading ahead spares the board a blink.
  usePuzzle(next);

  if (!mine.data) return <Pending error={mine.error} onRetry={mine.refetch} />;
  // It was taken back, or the link is somebody else's. The puzzle itself is open to anyone.
  if (!assignment) return <Redirect replace to={`/learn/puzzles/${item}`} />;
  if (!puzzle) return <Pending error={error} onRetry={refetch} />;
  const caption = t("assignment.puzzleOf", { number, count: assignment.items.length });
  return (
    <>
      <PageTitle hidden>{caption}</PageTitle>
      <Solver
        key={item}
        puzzle={puzzle}
        caption={caption}
        back={{ to: assignmentsPath, label: t("assignment.title") }}
        onwards={
          <ButtonLink
            className="lesson-onwards"
            variant="primary"
            icon="next"
            ref={takeFocus}
            to={next ? pathTo(assignment, next) : assignmentsPath}
          >
            {t("lesson.nextStep")}
          </ButtonLink>
        }
      />
    </>
  );
}

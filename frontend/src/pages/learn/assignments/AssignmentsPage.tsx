import type { ReactElement } from "react";
import { Pending } from "../../../features/request/Failure";
import { t } from "../../../lib/i18n";
import { Link } from "../../../lib/router";
import { Icon } from "../../../ui/Icon";
import { Empty } from "../../../ui/States";
import { LessonCard } from "../lessons/Chapters";
import { useLessons } from "../lessons/queries";
import { SectionTitle } from "../SectionTitle";
import { AssignmentCard } from "./AssignmentCard";
import { type Assignment, leftOf, pathTo, useMyAssignments } from "./queries";
import "./AssignmentsPage.css";

export default function AssignmentsPage(): ReactElement {
  const { data: mine, error, refetch } = useMyAssignments();
  // Lessons that came later would push down whatever is under them.
  const taught = useLessons();
  const data = taught.lessons || taught.error ? mine : undefined;
  const open = data?.find((assignment) => leftOf(assignment).length > 0);
  const [next] = open ? leftOf(open) : [];
  return (
    <>
      <SectionTitle>{t("assignment.title")}</SectionTitle>
      {!data && <Pending error={error} onRetry={refetch} />}
      {open && next && <AssignmentCard assignment={open} to={pathTo(open, next)} />}
      {data && !open && (
        <Empty
          mood="cheering"
          title={t(data.length > 0 ? "assignment.allDone" : "assignment.none")}
          text={t("assignment.noneLeft")}
        />
      )}
      {data?.map((assignment) => (
        <section key={assignment.id} className="chapter">
          <h2>{t("assignment.heading", { kind: assignment.kind, group: assignment.group })}</h2>
          {assignment.kind === "lessons" ? <Lessons assignment={assignment} /> : <Puzzles assignment={assignment} />}
        </section>
      ))}
    </>
  );
}

function Lessons({ assignment }: { assignment: Assignment }): ReactElement {
  const { lessons, error, retry } = useLessons();
  if (!lessons) return <Pending error={error} onRetry={retry} />;
  return (
    <ul>
      {lessons
        .filter(({ id }) => assignment.items.includes(id))
        .map((lesson) => (
          <li key={lesson.id}>
            <LessonCard lesson={lesson} to={pathTo(assignment, lesson.id)} />
          </li>
        ))}
    </ul>
  );
}

function Puzzles({ assignment }: { assignment: Assignment }): ReactElement {
  return (
    <ol className="assigned-puzzles">
      {assignment.items.map((item, i) => {
        const solved = assignment.done.includes(item);
        return (
          <li key={item}>
            <Link
              className="lesson-card"
              to={pathTo(assignment, item)}
              data-finished={solved}
              aria-label={t(solved ? "assignment.puzzleSolved" : "assignment.puzzle", { number: i + 1 })}
            >
              {i + 1}
              <Icon name="star" />
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

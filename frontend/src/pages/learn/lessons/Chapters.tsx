import { type ReactElement, Suspense } from "react";
import { findGame } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { Link } from "../../../lib/router";
import { StepCard } from "../StepCard";
import { isFinished, nextLesson } from "./order";
import { Pips } from "./Pips";
import type { Lesson } from "./queries";
import { chapterTitle, lessonTitle } from "./words";
import "./Chapters.css";

/** The one obvious thing to press, until every lesson is done. */
export function NextLesson({ lessons }: { lessons: Lesson[] }): ReactElement | null {
  const lesson = nextLesson(lessons);
  if (!lesson) return null;
  const begun = lessons.some(({ done }) => done.length > 0);
  return (
    <StepCard
      to={`/learn/lessons/${lesson.id}`}
      picture={<Picture lesson={lesson} />}
      lead={t(begun ? "lesson.next" : "lesson.start")}
      title={lessonTitle(lesson.id)}
    />
  );
}

/** Every lesson. None is locked. */
export function Chapters({ lessons }: { lessons: Lesson[] }): ReactElement[] {
  return [...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => (
    <section key={chapter} className="chapter">
      <h2>{chapterTitle(chapter)}</h2>
      <ul>
        {lessons
          .filter((lesson) => lesson.chapter === chapter)
          .map((lesson) => (
            <li key={lesson.id}>
              <LessonCard lesson={lesson} to={`/learn/lessons/${lesson.id}`} />
            </li>
          ))}
      </ul>
    </section>
  ));
}

export function LessonCard({ lesson, to }: { lesson: Lesson; to: string }): ReactElement {
  return (
    <Link className="lesson-card" to={to} data-finished={isFinished(lesson)}>
      <Picture lesson={lesson} />
      <span className="lesson-card-title">{lessonTitle(lesson.id)}</span>
      <Pips lesson={lesson} />
    </Link>
  );
}

function Picture({ lesson: { first } }: { lesson: Lesson }): ReactElement {
  const Drawing = findGame(first.position.game)?.PositionPicture;
  return (
    <span className="lesson-picture">
      <Suspense>{Drawing && <Drawing position={first.position} move={first.hint} flags={first.goal.flags} />}</Suspense>
    </span>
  );
}

import { type ReactElement, useState } from "react";
import { PageTitle } from "../../../features/page/PageTitle";
import { Pending } from "../../../features/request/Failure";
import { t } from "../../../lib/i18n";
import { useParams, useSearchParams } from "../../../lib/router";
import { Button, ButtonLink } from "../../../ui/Button";
import { NotFoundPage } from "../../NotFoundPage";
import { assignmentsPath } from "../assignments/queries";
import { firstOpenStep } from "./order";
import { Pips } from "./Pips";
import { type Lesson, useLessons, useStep } from "./queries";
import { StepTable } from "./StepTable";
import { takeFocus } from "./takeFocus";
import { lessonTitle } from "./words";
import "./LessonPage.css";

export function LessonPage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const { lessons, error, retry, markDone } = useLessons();
  if (!lessons) return <Pending error={error} onRetry={retry} />;
  const index = lessons.findIndex((lesson) => lesson.id === id);
  const [lesson, after] = [lessons[index], lessons[index + 1]];
  if (!lesson) return <NotFoundPage />;
  return (
    <>
      <PageTitle hidden>{lessonTitle(lesson.id)}</PageTitle>
      <Steps
        lesson={lesson}
        next={after?.chapter === lesson.chapter ? after : undefined}
        onDone={(step) => markDone(lesson.id, step)}
      />
    </>
  );
}

interface StepsProps {
  lesson: Lesson;
  /** The lesson that follows in its chapter. */
  next: Lesson | undefined;
  onDone: (step: string) => void;
}

function Steps({ lesson, next, onDone }: StepsProps): ReactElement {
  const [query] = useSearchParams();
  const assigned = query.has("assigned");
  const linked = lesson.steps.indexOf(query.get("step") ?? "");
  const [index, setIndex] = useState(() => (linked >= 0 ? linked : firstOpenStep(lesson)));
  const [id, following] = lesson.steps.slice(index);
  const { data: step, error, refetch } = useStep(lesson.id, id);
  // Reading ahead spares the board a blink between steps.
  useStep(lesson.id, following);
  if (!step || !id) return <Pending error={error} onRetry={refetch} />;

  const onwards = { className: "lesson-button lesson-onwards", variant: "primary", ref: takeFocus } as const;
  return (
    <StepTable
      key={id}
      lessonId={lesson.id}
      stepId={id}
      step={step}
      last={!following}
      onDone={() => onDone(id)}
      heading={
        <div className="lesson-heading">
          <ButtonLink
            className="button-round"
            variant="quiet"
            icon="back"
            to={assigned ? assignmentsPath : "/learn/lessons"}
            aria-label={t(assigned ? "assignment.title" : "lesson.all")}
          />
          <p aria-hidden="true">{lessonTitle(lesson.id)}</p>
          <Pips lesson={lesson} current={id} />
        </div>
      }
      onwards={
        following ? (
          <Button {...onwards} icon="next" onClick={() => setIndex(index + 1)}>
            {t("lesson.nextStep")}
          </Button>
        ) : assigned ? (
          <ButtonLink {...onwards} icon="next" to={assignmentsPath}>
            {t("lesson.nextStep")}
          </ButtonLink>
        ) : next ? (
          <ButtonLink {...onwards} icon="next" to={`/learn/lessons/${next.id}`}>
            {t("lesson.next")}
          </ButtonLink>
        ) : (
          <ButtonLink {...onwards} icon="play" to={`/play?game=${step.position.game}`}>
            {t("lesson.play")}
          </ButtonLink>
        )
      }
    />
  );
}

import type { Schemas } from "../../../session/types";

type Progress = Pick<Schemas["LessonSummary"], "chapter" | "steps" | "done">;

export const isFinished = ({ steps, done }: Progress): boolean => steps.every((step) => done.includes(step));

/** The lesson to offer: one that is half done, or else the next of a chapter that has been begun, or else the first. */
export function nextLesson<Lesson extends Progress>(lessons: readonly Lesson[]): Lesson | undefined {
  const begun = new Set(lessons.filter(({ done }) => done.length > 0).map(({ chapter }) => chapter));
  const open = lessons.filter((lesson) => !isFinished(lesson));
  return open.find(({ done }) => done.length > 0) ?? open.find(({ chapter }) => begun.has(chapter)) ?? open[0];
}

/** A lesson opens at its first unfinished step, and a finished one at its start. */
export function firstOpenStep({ steps, done }: Progress): number {
  return Math.max(
    0,
    steps.findIndex((step) => !done.includes(step)),
  );
}

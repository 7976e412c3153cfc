import { isFinished } from "./lessons/order";

interface LessonProgress {
  game: string;
  chapter: string;
  steps: string[];
  done: string[];
}

interface LadderProgress {
  game: string;
  beaten: number[];
  next: number | undefined;
}

/**
 * The ladder to offer in place of a lesson. A chapter that has been begun comes first. After that it is the least
 * climbed ladder among the games that I have learned or won at.
 */
export function ladderToClimb<Ladder extends LadderProgress>(
  lessons: readonly LessonProgress[],
  ladders: readonly Ladder[],
): Ladder | undefined {
  const begun = lessons.filter(({ done }) => done.length > 0);
  if (lessons.some((lesson) => !isFinished(lesson) && begun.some(({ chapter }) => chapter === lesson.chapter))) return;
  return ladders
    .filter(({ game, beaten, next }) => next && (beaten.length > 0 || begun.some((lesson) => lesson.game === game)))
    .sort((a, b) => (a.next ?? 0) - (b.next ?? 0))[0];
}

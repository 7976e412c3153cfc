import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { preference, usePreference } from "../../../lib/preference";
import { cache } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import { newKey } from "../../../session/idempotency";
import type { Problem } from "../../../session/problem";
import { useMe, useSite } from "../../../session/site";
import type { Schemas } from "../../../session/types";

export type Lesson = Schemas["LessonSummary"];
export type Step = Schemas["LessonStep"];
export type Answer = Schemas["LessonAnswer"];

/** The steps that were finished in this browser with no login, each as "lesson/step". */
const doneHere = preference<string[]>("lessonSteps", [], Array.isArray);

interface Lessons {
  /** In the order in which they are taught. */
  lessons: Lesson[] | undefined;
  error: Problem | null;
  retry: () => void;
  /** Shows at once a step that the server has just called done. */
  markDone: (lesson: string, step: string) => void;
}

/** Every lesson with my progress, which is the account's, or this browser's while nobody is logged in. */
export function useLessons(): Lessons {
  const learner = useMe()?.id;
  const [here, setHere] = usePreference(doneHere);
  const queryKey = ["lessons", learner];
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: async () => (await ask(api.GET("/api/v1/lessons"))).items,
  });
  const withDoneHere = (lesson: Lesson): Lesson => ({
    ...lesson,
    done: lesson.steps.filter((step) => here.includes(`${lesson.id}/${step}`)),
  });

  function markDone(id: string, step: string): void {
    if (learner === undefined) {
      setHere([...new Set([...doneHere.get(), `${id}/${step}`])]);
      return;
    }
    cache.setQueryData<Lesson[]>(queryKey, (lessons) =>
      lessons?.map((lesson) => (lesson.id === id ? { ...lesson, done: [...new Set([...lesson.done, step])] } : lesson)),
    );
  }

  return { lessons: learner === undefined ? data?.map(withDoneHere) : data, error, retry: refetch, markDone };
}

/** Those of the games that the site offers. */
export function useOfferedLessons(): Lessons {
  const { lessons, ...rest } = useLessons();
  const offered = useSite((site) => site.games);
  return { ...rest, lessons: lessons?.filter(({ first }) => offered?.includes(first.position.game)) };
}

const stepPath = "/api/v1/lessons/{lesson}/steps/{step}";

export function useStep(lesson: string, step: string | undefined): UseQueryResult<Step> {
  return useQuery({
    queryKey: ["lessonStep", lesson, step],
    queryFn: step === undefined ? skipToken : () => ask(api.GET(stepPath, { params: { path: { lesson, step } } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

/** The last try, for as long as it is not known whether the server counted it. Made again, it has the same key. */
let unanswered: { request: string; key: string } | undefined;

export async function tryMoves(lesson: string, step: string, moves: string[]): Promise<Answer> {
  const request = [lesson, step, ...moves].join(" ");
  if (unanswered?.request !== request) unanswered = { request, key: newKey() };
  const headers = { "Idempotency-Key": unanswered.key };
  const answer = await ask(api.POST(stepPath, { params: { path: { lesson, step } }, body: { moves }, headers }));
  unanswered = undefined;
  return answer;
}

import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import { describeProblem } from "../../../features/group/describeProblem";
import { inGroup } from "../../../features/group/useGroup";
import { Pending } from "../../../features/request/Failure";
import { Choice } from "../../../features/setup/Choice";
import { formatNumber, t } from "../../../lib/i18n";
import { reread } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import { newKey } from "../../../session/idempotency";
import type { Schemas } from "../../../session/types";
import { Button } from "../../../ui/Button";
import { ErrorText } from "../../../ui/Field";
import { Select } from "../../../ui/Select";
import { useOfferedLessons } from "../../learn/lessons/queries";
import { chapterTitle, lessonTitle } from "../../learn/lessons/words";
import { useOverview } from "../../learn/puzzles/queries";
import { useFirstChoices } from "../../learn/puzzles/sets";
import { levelName, setName, themeName } from "./words";

interface FormProps {
  groupId: string;
  onDone: () => void;
}

export function LessonsForm(props: FormProps): ReactElement {
  const { lessons, error, retry } = useOfferedLessons();
  const [chosen, choose] = useState<string[]>([]);
  if (!lessons) return <Pending error={error} onRetry={retry} />;
  const toggle = (id: string): void =>
    choose(chosen.includes(id) ? chosen.filter((old) => old !== id) : [...chosen, id]);
  return (
    <SetForm {...props} request={chosen.length > 0 ? { lessons: chosen } : undefined}>
      {[...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => (
        <fieldset key={chapter}>
          <legend>{chapterTitle(chapter)}</legend>
          {lessons
            .filter((lesson) => lesson.chapter === chapter)
            .map(({ id }) => (
              <label key={id}>
                <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
                {lessonTitle(id)}
              </label>
            ))}
        </fieldset>
      ))}
    </SetForm>
  );
}

export function PuzzlesForm(props: FormProps): ReactElement {
  const { data, error, refetch } = useOverview();
  const [usual] = useFirstChoices(data?.sets);
  const [pick, setPick] = useState({ set: "", theme: "", level: "1", count: "5" });
  const set = pick.set || usual?.id;
  const themes = useQuery({
    queryKey: ["puzzleThemes", set],
    queryFn: set ? () => ask(api.GET("/api/v1/puzzle-sets/{id}/themes", { params: { path: { id: set } } })) : skipToken,
  });
  if (!data) return <Pending error={error} onRetry={refetch} />;
  const numbers = { level: Number(pick.level), count: Number(pick.count) };
  return (
    <SetForm {...props} request={set ? { puzzles: { set, theme: pick.theme || undefined, ...numbers } } : undefined}>
      <Select
        label={t("scores.game")}
        value={set ?? ""}
        options={data.sets.map((offered) => [offered.id, setName(offered)])}
        onChange={(set) => setPick({ ...pick, set, theme: "" })}
      />
      <Select
        label={t("assignment.theme")}
        value={pick.theme}
        options={[
          ["", t("assignment.anyTheme")],
          ...(themes.data?.items ?? []).map((id) => [id, themeName(id)] as const),
        ]}
        onChange={(theme) => setPick({ ...pick, theme })}
      />
      <Choice
        label={t("assignment.level")}
        values={["1", "2", "3"]}
        nameOf={(level) => levelName(Number(level))}
        chosen={pick.level}
        onChange={(level) => setPick({ ...pick, level })}
      />
      <Select
        label={t("assignment.howMany")}
        value={pick.count}
        options={[3, 5, 10, 15, 20].map((count) => [String(count), formatNumber(count)])}
        onChange={(count) => setPick({ ...pick, count })}
      />
    </SetForm>
  );
}

interface SetFormProps extends FormProps {
  /** Missing while there is nothing to send. */
  request: Schemas["NewAssignment"] | undefined;
  children: ReactNode;
}

function SetForm({ groupId, onDone, request, children }: SetFormProps): ReactElement {
  // The same choices have the same key, so sending them again after a lost answer sets them once.
  const text = JSON.stringify(request);
  const [attempt, setAttempt] = useState({ text, key: newKey() });
  if (attempt.text !== text) setAttempt({ text, key: newKey() });
  const { mutate, error, isPending } = useMutation({
    mutationFn: (body: Schemas["NewAssignment"]) => {
      const headers = { "Idempotency-Key": attempt.key };
      return ask(api.POST("/api/v1/groups/{id}/assignments", { ...inGroup(groupId), body, headers }));
    },
    onSuccess: () => void reread("groups", groupId),
  });
  return (
    <div className="assignment-form">
      {children}
      <footer>
        <ErrorText>{describeProblem(error)}</ErrorText>
        <Button
          variant="primary"
          icon="check"
          disabled={!request}
          busy={isPending}
          onClick={() => request && mutate(request, { onSuccess: onDone })}
        >
          {t("assignment.confirm")}
        </Button>
      </footer>
    </div>
  );
}

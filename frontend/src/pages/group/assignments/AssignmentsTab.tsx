import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { type Group, inGroup, playersOf } from "../../../features/group/useGroup";
import { Pending } from "../../../features/request/Failure";
import { t } from "../../../lib/i18n";
import { api, ask } from "../../../session/client";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorText } from "../../../ui/Field";
import { Empty } from "../../../ui/States";
import { NoPlayers } from "../NoPlayers";
import { LessonsForm, PuzzlesForm } from "./Forms";
import { OutcomeCard } from "./OutcomeCard";
import "./AssignmentsTab.css";

const refreshMs = 10_000;

export default function AssignmentsTab({ group }: { group: Group }): ReactElement {
  const [setting, setSetting] = useState<"lessons" | "puzzles">();
  const { data, error, refetch } = useQuery({
    queryKey: ["groups", group.id, "assignments"],
    queryFn: async () => (await ask(api.GET("/api/v1/groups/{id}/assignments", inGroup(group.id)))).items,
    refetchInterval: refreshMs,
  });
  if (!data) return <Pending error={error} onRetry={refetch} />;
  if (data.length + playersOf(group).length === 0) return <NoPlayers groupId={group.id} />;

  const close = (): void => setSetting(undefined);
  const Form = setting === "lessons" ? LessonsForm : PuzzlesForm;
  return (
    <>
      <div className="group-actions">
        {(["lessons", "puzzles"] as const).map((kind) => (
          <Button key={kind} variant="primary" icon="plus" aria-haspopup="dialog" onClick={() => setSetting(kind)}>
            {t("assignment.set", { kind })}
          </Button>
        ))}
      </div>
      <ErrorText>{error?.message}</ErrorText>
      {data.length === 0 && <Empty title={t("assignment.none")} text={t("assignment.explain")} />}
      {data.map((outcome, i) => (
        <OutcomeCard key={outcome.id} group={group} outcome={outcome} newest={i === 0} />
      ))}
      <Dialog open={setting !== undefined} title={t("assignment.set", { kind: setting ?? "" })} onClose={close}>
        <Form groupId={group.id} onDone={close} />
      </Dialog>
    </>
  );
}

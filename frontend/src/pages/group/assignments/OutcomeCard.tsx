import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { PlayerPicture } from "../../../features/group/PlayerPicture";
import type { Group } from "../../../features/group/useGroup";
import { formatDate, formatList, t } from "../../../lib/i18n";
import { reread } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import type { Schemas } from "../../../session/types";
import { Button } from "../../../ui/Button";
import { ErrorText } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { useConfirm } from "../../../ui/useConfirm";
import { lessonTitle } from "../../learn/lessons/words";
import { useOverview } from "../../learn/puzzles/queries";
import { Troubles } from "./Troubles";
import { levelName, setName, themeName } from "./words";

type Outcome = Schemas["AssignmentOutcome"];

interface OutcomeProps {
  group: Group;
  outcome: Outcome;
}

/** One assignment: where most went wrong, and who has done it. Only the newest is unfolded at first. */
export function OutcomeCard({ group, outcome, newest }: OutcomeProps & { newest: boolean }): ReactElement {
  const { kind, items, players, setAt } = outcome;
  const [open, setOpen] = useState(newest);
  const finished = players.filter(({ done }) => done.length === items.length).length;
  const day = formatDate(new Date(setAt), { dateStyle: "medium", timeZone: group.timeZone });
  const contents = useContents(outcome);
  return (
    <details className="card assignment" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon name="next" />
        <h2>{t("assignment.count", { kind, count: items.length })}</h2>
        <b>{t("assignment.finishedBy", { finished, players: players.length })}</b>
        <span className="group-note">{[contents, day].filter(Boolean).join(" · ")}</span>
      </summary>
      {open && (
        <div className="assignment-body">
          <Troubles outcome={outcome} />
          <Players group={group} outcome={outcome} />
          <TakeBack group={group} outcome={outcome} />
        </div>
      )}
    </details>
  );
}

/** The lessons' titles, or what the puzzles were picked by. */
function useContents({ items, puzzles }: Outcome): string {
  const set = useOverview().data?.sets.find(({ id }) => id === puzzles?.set);
  if (!puzzles) return formatList(items.map(lessonTitle), "narrow");
  return [set && setName(set), levelName(puzzles.level), puzzles.theme && themeName(puzzles.theme)]
    .filter(Boolean)
    .join(" · ");
}

function Players({ group, outcome: { players, items } }: OutcomeProps): ReactElement {
  const members = new Map(group.members.map((member) => [member.id, member]));
  return (
    <>
      <h3>{t("assignment.who")}</h3>
      <ul className="assignment-players">
        {players.map(({ id, done, wrongTries }) => {
          const member = members.get(id);
          const finished = done.length === items.length;
          return (
            member && (
              <li key={id} data-finished={finished}>
                <PlayerPicture picture={member.picture} />
                <span>
                  <bdi>{member.name}</bdi>{" "}
                  {wrongTries > 0 && <small>{t("assignment.wrongTries", { count: wrongTries })}</small>}
                </span>{" "}
                <b>
                  {finished && <Icon name="check" />}
                  {t("sticker.progress", { have: done.length, need: items.length })}
                </b>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

function TakeBack({ group, outcome }: OutcomeProps): ReactElement {
  const { confirm, dialog } = useConfirm();
  const params = { path: { id: group.id, assignment: outcome.id } };
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => ask(api.DELETE("/api/v1/groups/{id}/assignments/{assignment}", { params })),
    onSuccess: () => reread("groups", group.id),
  });
  async function takeBack(): Promise<void> {
    const question = { title: t("assignment.takeBackTitle"), text: t("assignment.takeBackText") };
    if (await confirm({ ...question, action: t("assignment.takeBack"), danger: true })) mutate();
  }
  return (
    <div className="group-actions">
      <Button icon="undo" busy={isPending} onClick={takeBack}>
        {t("assignment.takeBack")}
      </Button>
      <ErrorText>{error?.message}</ErrorText>
      {dialog}
    </div>
  );
}

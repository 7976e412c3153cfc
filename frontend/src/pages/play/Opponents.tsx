import type { ReactElement } from "react";
import type { NewMatch } from "../../api/types";
import { useStartMatch } from "../../api/useStartMatch";
import { LevelPicker } from "../../ui/computer/LevelPicker";
import { chosenLevel, type Level } from "../../ui/computer/levels";
import { Complaint } from "../../ui/Field";
import { usePreference } from "../../ui/preference";

/** The computer's characters. A press on one starts a match against it. */
export default function Opponents({ setup }: { setup: Omit<NewMatch, "seats"> }): ReactElement {
  const [chosen, choose] = usePreference(chosenLevel);
  const { mutate, error, isPending } = useStartMatch();

  function start(level: Level): void {
    choose(level);
    mutate({ ...setup, seats: [{ kind: "me" }, { kind: "computer", level }] });
  }

  return (
    <>
      <LevelPicker chosen={chosen} busy={isPending} onPick={start} />
      <Complaint>{error?.message}</Complaint>
    </>
  );
}

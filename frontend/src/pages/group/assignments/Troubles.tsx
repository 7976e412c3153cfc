import { type ReactElement, Suspense } from "react";
import { findGame } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { Link } from "../../../lib/router";
import type { Schemas } from "../../../session/types";
import { useStep } from "../../learn/lessons/queries";
import { lessonTitle, taskOf } from "../../learn/lessons/words";
import { usePuzzle } from "../../learn/puzzles/queries";

type Outcome = Schemas["AssignmentOutcome"];

/** The steps or puzzles where most went wrong. Each opens on the board, to go through with the group. */
export function Troubles({ outcome: { troubles, items } }: { outcome: Outcome }): ReactElement | null {
  if (troubles.length === 0) return null;
  return (
    <>
      <h3>{t("assignment.troubles")}</h3>
      <ol className="assignment-troubles">
        {troubles.map((trouble) => (
          <Trouble key={`${trouble.item} ${trouble.step}`} {...trouble} number={items.indexOf(trouble.item) + 1} />
        ))}
      </ol>
    </>
  );
}

function Trouble({
  item,
  step,
  players,
  wrongTries,
  number,
}: Outcome["troubles"][number] & { number: number }): ReactElement {
  const task = useStep(item, step).data;
  const puzzle = usePuzzle(step ? undefined : item).data;
  const position = (task ?? puzzle)?.position;
  const Drawing = position && findGame(position.game)?.PositionPicture;
  return (
    <li>
      <Link to={step ? `/learn/lessons/${item}?step=${step}` : `/learn/puzzles/${item}`}>
        <span className="assignment-board">
          <Suspense>{Drawing && <Drawing position={position} flags={task?.goal.flags} />}</Suspense>
        </span>
        <span>
          <strong>{step ? lessonTitle(item) : t("assignment.puzzle", { number })}</strong>{" "}
          {step && <small>{taskOf(step)}</small>} <b>{t("assignment.trouble", { players, wrongTries })}</b>
        </span>
      </Link>
    </li>
  );
}

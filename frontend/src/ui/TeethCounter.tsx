import type { CSSProperties, ReactElement } from "react";
import { nextGoal, teethPerCheer } from "../api/tally";
import { useTeeth } from "../api/teeth";
import { words } from "./strings";
import { Tooth } from "./Tooth";
import "./TeethCounter.css";

/** The teeth that everyone has cleaned, and the way to the next thousand. It keeps its room while it loads. */
export function TeethCounter(): ReactElement {
  const total = useTeeth();
  if (total === undefined) return <div className="teeth-counter" />;
  const goal = nextGoal(total);
  const done = total % teethPerCheer;
  return (
    <div className="teeth-counter" data-testid="teeth">
      <p>{words.teethCleaned(total)}</p>
      <p className="teeth-counter-goal">{words.teethGoal(goal)}</p>
      <div
        className="teeth-counter-track"
        style={{ "--done": `${(100 * done) / teethPerCheer}%` } as CSSProperties}
        role="progressbar"
        aria-label={words.teethGoal(goal)}
        aria-valuemax={teethPerCheer}
        aria-valuenow={done}
        aria-valuetext={words.teethToGo(goal - total)}
      >
        <i key={goal}>
          <Tooth />
        </i>
      </div>
    </div>
  );
}

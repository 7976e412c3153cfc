import type { ReactElement, ReactNode } from "react";
import { asProblem } from "../api/problem";
import { Button } from "./Button";
import { Mascot, type Mood } from "./Mascot";
import { words } from "./strings";
import "./States.css";

/** Fades in late, so that a quick answer shows no flash. */
export function Loading(): ReactElement {
  return (
    <div className="state state-loading" role="status">
      <div className="state-hoppers">
        <i />
        <i />
        <i />
      </div>
      {words.loading}
    </div>
  );
}

interface EmptyProps {
  title: string;
  text: string;
  mood?: Mood;
  /** What to do next: a button or a link. */
  children?: ReactNode;
}

export function Empty({ title, text, mood, children }: EmptyProps): ReactElement {
  return (
    <div className="state">
      <Mascot mood={mood} />
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}

interface FailureProps {
  error: unknown;
  onRetry: () => void;
}

/** Stands in for data that has not come: it is on its way, unless there is an error. */
export function Pending({ error, onRetry }: FailureProps): ReactElement {
  return error ? <Failure error={error} onRetry={onRetry} /> : <Loading />;
}

/** The error state, or the offline state when the site could not be reached. */
export function Failure({ error, onRetry }: FailureProps): ReactElement {
  const problem = asProblem(error);
  const offline = problem.code === "network";
  return (
    <div className="state-alert" role="alert">
      <Empty
        title={offline ? words.offlineTitle : words.errorTitle}
        text={problem.message}
        mood={offline ? "asleep" : "puzzled"}
      >
        <Button variant="primary" icon="restart" onClick={() => onRetry()}>
          {words.tryAgain}
        </Button>
      </Empty>
    </div>
  );
}

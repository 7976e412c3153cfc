import type { ReactElement } from "react";
import { arrivalOf } from "../../../session/matches";
import { useMe } from "../../../session/site";
import type { MatchOf } from "../../../session/types";
import { Button } from "../../../ui/Button";
import { Token } from "../Token";
import { promptOf } from "./prompt";
import { Timer } from "./Timer";
import "./Status.css";

interface StatusProps {
  match: MatchOf<"connectx">;
  stoppedAt: number | undefined;
  error: string | undefined;
  /** A hint, in words. */
  advice: string | undefined;
  /** Left out for someone who may not go on, or not yet. */
  onGoOn: ((type: "next" | "resume") => void) | undefined;
}

/** Whose turn it is and how long they have, or else the round's result or the pause, with the way on. */
export function Status({ match, stoppedAt, error, advice, onGoOn }: StatusProps): ReactElement {
  const { headline, detail, seat, onward } = promptOf(match, useMe()?.id);
  const color = match.seats[seat ?? -1]?.color;
  return (
    <div className={`turn ${onward ? "turn-halted" : ""}`} data-testid="prompt">
      {color && (
        <span className="turn-token">
          <Token color={color} />
        </span>
      )}
      <div className="turn-words">
        <h2>{headline}</h2>
        <p className={error ? "turn-error" : advice && "turn-advice"}>{error ?? advice ?? detail}</p>
      </div>
      {match.turnMsLeft !== undefined && !onward && (
        <Timer
          deadline={arrivalOf(match) + match.turnMsLeft}
          stoppedAt={stoppedAt}
          turnSeconds={match.options.turnSeconds}
        />
      )}
      {onward && onGoOn && (
        <Button variant="primary" autoFocus onClick={() => onGoOn(onward.type)}>
          {onward.label}
        </Button>
      )}
    </div>
  );
}

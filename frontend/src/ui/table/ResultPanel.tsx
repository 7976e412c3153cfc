import { type ReactElement, type ReactNode, use, useEffect, useState } from "react";
import { useMe } from "../../api/site";
import type { Match } from "../../api/types";
import { useStartMatch } from "../../api/useStartMatch";
import { announce } from "../announce";
import { Button, ButtonLink } from "../Button";
import { Confetti } from "../Confetti";
import { Complaint } from "../Field";
import { Mascot } from "../Mascot";
import { playSound } from "../sound";
import { sameAgain, verdictOf } from "./result";
import { words } from "./strings";
import { Witnessed } from "./witnessed";
import "./ResultPanel.css";

interface ResultPanelProps {
  match: Match;
  /** The game's own buttons, after "Play again". */
  children?: ReactNode;
}

/** How a finished match ended. It is read out as it appears; only an ending seen live has sound and confetti. */
export function ResultPanel({ match, children }: ResultPanelProps): ReactElement {
  const me = useMe();
  const witnessed = use(Witnessed);
  const start = useStartMatch();
  const [{ headline, reason, feeling }] = useState(() => verdictOf(match, me?.id));

  useEffect(() => {
    announce(words.verdict(headline, reason));
    if (witnessed) playSound(feeling);
  }, [headline, reason, feeling, witnessed]);

  return (
    <section className={`result result-${feeling}`} aria-label={headline} data-testid="result">
      {witnessed && feeling === "win" && <Confetti />}
      <Mascot mood={feeling === "win" ? "cheering" : "happy"} />
      <div>
        <h2>{headline}</h2>
        <p>{reason}</p>
      </div>
      <div className="result-actions">
        <Button
          variant="primary"
          icon="restart"
          busy={start.isPending}
          onClick={() => start.mutate(sameAgain(match, me))}
        >
          {words.playAgain}
        </Button>
        {children}
        <ButtonLink to="/scores">{words.seeScores}</ButtonLink>
        <Complaint>{start.error?.message}</Complaint>
      </div>
    </section>
  );
}

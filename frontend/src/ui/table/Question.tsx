import { type ReactElement, type ReactNode, useEffect } from "react";
import { Button } from "../Button";
import { playSound } from "../sound";
import { mayClaim } from "./role";
import { offerWords, words } from "./strings";
import { useLasting } from "./useLasting";
import type { Sitting } from "./useSitting";
import "./Question.css";

/** The server's own wait before it allows a claim. */
const claimAfterMs = 30_000;

/** Lays whatever needs an answer over the game's prompt, which is `children`, so that nothing else moves. */
export function Question({ sitting, children }: { sitting: Sitting; children: ReactNode }): ReactElement {
  const { match, seat, trouble, setTrouble, attempt, isHere } = sitting;
  const offer = seat !== undefined && match.offer?.seat === 1 - seat ? match.offer.type : undefined;
  const gone = useLasting(seat !== undefined && isHere(1 - seat) === false, claimAfterMs);

  useEffect(() => {
    if (offer) playSound("offer");
  }, [offer]);

  function card(): ReactNode {
    if (trouble) {
      return (
        <Card key="trouble" text={trouble} tone="trouble">
          <Button onClick={() => setTrouble(undefined)}>{words.ok}</Button>
        </Card>
      );
    }
    if (offer) {
      const unrates = offer === "offer_takeback" && match.rated;
      return (
        <Card key={offer} text={unrates ? words.askedRatedTakeback : offerWords[offer].asked}>
          <Button onClick={() => attempt({ type: "decline" })}>{words.no}</Button>
          <Button variant="primary" onClick={() => attempt({ type: "accept" })}>
            {words.yes}
          </Button>
        </Card>
      );
    }
    if (!gone || !mayClaim(match, sitting)) return null;
    return (
      <Card key="claim" text={words.opponentGone}>
        <Button variant="primary" onClick={() => attempt({ type: "claim" })}>
          {words.claim}
        </Button>
      </Card>
    );
  }

  return (
    <div className="question-place">
      {children}
      {card()}
    </div>
  );
}

function Card({ text, tone, children }: { text: string; tone?: "trouble"; children: ReactNode }): ReactElement {
  return (
    <div className="question" data-tone={tone} data-testid="question">
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}

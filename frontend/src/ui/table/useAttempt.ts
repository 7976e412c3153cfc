import { useCallback, useLayoutEffect, useRef, useState } from "react";
import { asProblem, type Problem } from "../../api/problem";
import type { Action, Match } from "../../api/types";
import type { Act } from "../../api/useMatch";
import { playSound } from "../sound";
import { refusalWords, words } from "./strings";

export interface Attempts {
  /** Acts at the version on the screen. It gives the newest match, or nothing if it failed; it never changes or rejects. */
  attempt: (action: Omit<Action, "version">) => Promise<Match | undefined>;
  /** Why the last attempt failed. It outlasts any change to the match, until it is dismissed or another is made. */
  trouble: string | undefined;
  setTrouble: (text: string | undefined) => void;
}

export function useAttempt(act: Act): Attempts {
  const latest = useRef(act);
  const [trouble, setTrouble] = useState<string>();
  useLayoutEffect(() => {
    latest.current = act;
  }, [act]);

  const attempt = useCallback<Attempts["attempt"]>(async (action) => {
    setTrouble(undefined);
    try {
      return await latest.current(action);
    } catch (error) {
      const text = explain(action.type, asProblem(error));
      setTrouble(text);
      if (text) playSound("refuse");
      return undefined;
    }
  }, []);
  return { attempt, trouble, setTrouble };
}

function explain(type: Action["type"], { code, passing, message }: Problem): string | undefined {
  if (type === "move") {
    // With no answer at all, the move may have been stored or not.
    if (passing) return words.moveUnconfirmed;
    return code === "stale" ? words.moveTooLate : words.moveRefused(message);
  }
  // Someone else pressed it first.
  if (code === "stale" && (type === "next" || type === "resume")) return undefined;
  return (code === "illegal" && refusalWords[type]) || message;
}

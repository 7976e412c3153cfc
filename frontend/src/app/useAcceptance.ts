import { useEffect, useRef } from "react";
import { useNavigate } from "../lib/router";
import { useMe } from "../session/site";
import type { Schemas } from "../session/types";

/** Takes someone who is `waiting` for the answer to their challenge, with the tab in view, to the board at a yes. */
export function useAcceptance(challenges: Schemas["Pending"]["challenges"], waiting: boolean): void {
  const navigate = useNavigate();
  const myId = useMe()?.id;
  const unanswered = useRef<string[]>([]);
  useEffect(() => {
    const mine = waiting ? challenges.filter(({ challenger }) => challenger.id === myId) : [];
    const accepted = mine.find(({ id, matchId }) => matchId && unanswered.current.includes(id));
    unanswered.current = mine.filter(({ status }) => status === "open").map(({ id }) => id);
    if (accepted && !document.hidden) navigate(`/match/${accepted.matchId}`);
  }, [challenges, waiting, myId, navigate]);
}

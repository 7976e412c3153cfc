import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { presenceQuery } from "../../api/company";
import { useConnection } from "../../api/live";
import { useMe } from "../../api/site";
import type { Match } from "../../api/types";
import type { Act } from "../../api/useMatch";
import { playSound } from "../sound";
import { useTitle } from "../title";
import { type Role, roleOf } from "./role";
import { words } from "./strings";
import { type Attempts, useAttempt } from "./useAttempt";

/** My place at a match: what the parts of the table share, whatever the game. */
export interface Sitting extends Role, Attempts {
  match: Match;
  offline: boolean;
  /** Whether a seat's player has the match open. It is unknown while we are cut off ourselves. */
  isHere: (seat: number) => boolean | undefined;
}

/** Call it once for a match. It also calls a player who is looking elsewhere back for their turn. */
export function useSitting(match: Match, act: Act): Sitting {
  const role = roleOf(match, useMe()?.id);
  const attempts = useAttempt(act);
  const offline = useConnection() === "down";
  const present = useQuery(presenceQuery(match.id)).data;

  const awaited = role.myTurn && !role.oneScreen;
  useTitle("alert", awaited ? words.yourTurn : "");
  useEffect(() => {
    if (awaited) playSound("turn");
  }, [awaited]);

  function isHere(seat: number): boolean | undefined {
    const playerId = match.seats[seat]?.playerId;
    return offline || !playerId ? undefined : present?.includes(playerId);
  }

  return { ...role, ...attempts, match, offline, isHere };
}

import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { socket, useConnection } from "../../api/live";
import { lobbyQuery, rereadLobby } from "../../api/lobby";
import type { Match } from "../../api/types";

/** The public matches that wait for players, kept up to date for as long as the component is mounted. */
export function useLobby(): UseQueryResult<Match[]> {
  const connected = useConnection() === "up";
  useEffect(() => socket.watch("lobby"), []);
  // Whatever changed before the watch began was pushed to nobody.
  useEffect(() => {
    if (connected) rereadLobby();
  }, [connected]);
  return useQuery(lobbyQuery);
}

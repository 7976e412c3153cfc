import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useTitle } from "../features/page/PageTitle";
import { useRoute } from "../lib/router";
import { reread } from "../session/cache";
import { inboxQuery } from "../session/inbox";
import { onPush, socket } from "../session/live";
import { useMe } from "../session/site";

/** In a cluster, the news of a move can be lost between two servers. */
const repairMs = 60_000;

const rereadInbox = (): void => void reread(...inboxQuery.queryKey);

/** Keeps the inbox up to date, and counts my turns in the tab's title. The match on the page speaks for itself. */
export function useTurnCount(): void {
  const myId = useMe()?.id;
  const shownId = useRoute("/match/:id")[1]?.id;
  const { data } = useQuery({
    ...inboxQuery,
    enabled: myId !== undefined,
    refetchInterval: repairMs,
    refetchIntervalInBackground: true,
  });
  useEffect(() => (myId === undefined ? undefined : socket.watch(`inbox:${myId}`)), [myId]);

  // The moves of the match on the page are caught up with on leaving it, so that play costs no extra requests.
  useEffect(() => (shownId ? rereadInbox : undefined), [shownId]);
  useEffect(
    () =>
      onPush((push) => {
        if (push.type === "inbox" && (!shownId || push.match !== shownId)) rereadInbox();
        // Of a match that the page watches, the inbox's own news does not come.
        const watched = push.type === "match" && push.match.id !== shownId ? push.match : undefined;
        if (watched?.seats.some(({ playerId }) => playerId === myId)) rereadInbox();
      }),
    [shownId, myId],
  );

  const count = data?.turns.filter(({ id }) => id !== shownId).length;
  useTitle("turns", count ? `(${count})` : "");
}

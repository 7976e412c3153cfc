import { type ReactElement, useEffect, useEffectEvent } from "react";
import { socket } from "../../session/live";
import { Failure } from "./Failure";

/** A failure that tries again by itself when the server comes back. */
export function Outage({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactElement {
  const retry = useEffectEvent(onRetry);
  useEffect(() => socket.subscribe(() => socket.status === "up" && retry()), []);
  return <Failure error={error} onRetry={onRetry} />;
}

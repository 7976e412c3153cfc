import type { ReactElement, ReactNode } from "react";
import type { Match } from "../../api/types";
import type { Game } from "../../games/game";
import { Button, ButtonLink } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { hasLapsed } from "./invitation";
import { words } from "./strings";
import { useSeat } from "./useSeat";
import { useStartSignal } from "./useStartSignal";
import { WaitingRoom } from "./WaitingRoom";
import "./Room.css";

/** Gathers the players, and shows its children, the table, once they are all there. */
export function Room({ match, game, children }: { match: Match; game: Game; children: ReactNode }): ReactElement {
  const seating = useSeat(match);
  useStartSignal(match.status);
  if (match.status === "waiting") return <WaitingRoom match={match} game={game} seating={seating} />;
  if (hasLapsed(match)) {
    return (
      <Empty title={words.lapsedTitle} text={words.lapsedText} mood="asleep">
        <ButtonLink variant="primary" icon="play" to="/play">
          {words.findAnother}
        </ButtonLink>
      </Empty>
    );
  }
  return (
    <>
      {children}
      {seating.missed && (
        <div className="missed-seat" role="alert">
          {words.missed}
          <Button onClick={seating.dismiss}>{words.ok}</Button>
        </div>
      )}
    </>
  );
}

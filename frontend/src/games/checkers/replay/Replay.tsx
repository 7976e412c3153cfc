import { type ReactElement, useMemo, useState } from "react";
import { useMe } from "../../../api/site";
import type { Schemas } from "../../../api/types";
import { billingOf } from "../../../ui/replay/billing";
import { squareNames } from "../refereed/notation";
import { framesOf, movesOf, turnOf } from "./frames";
import { ReelPlayer } from "./ReelPlayer";
import { reelOf } from "./reel";

/** A refereed match, with the viewer's side at the bottom, or else the first seat's. */
export default function Replay({ replay }: { replay: Schemas["Replay"] }): ReactElement {
  const me = useMe();
  const { seats } = replay.match;
  const home = seats.find(({ kind, playerId }) => kind !== "local" && playerId === me?.id) ?? seats[0];
  const [flipped, setFlipped] = useState(home?.color === "black");

  const game = useMemo(() => {
    const { size, pieces } = replay.start as Schemas["CheckersState"];
    const moves = movesOf(replay.steps);
    const names = squareNames(size);
    const colors = replay.match.seats.map(({ color }) => color);
    return { names, reel: reelOf(size, pieces, moves.map(turnOf)), frames: framesOf(moves, colors, names) };
  }, [replay]);

  return (
    <ReelPlayer
      {...game}
      billing={billingOf(replay.match)}
      columns={2}
      flipped={flipped}
      onFlip={() => setFlipped(!flipped)}
    />
  );
}

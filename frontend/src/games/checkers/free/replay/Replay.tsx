import { type ReactElement, useMemo, useState } from "react";
import type { MatchOf, Schemas } from "../../../../api/types";
import { billingOf } from "../../../../ui/replay/billing";
import { ReelPlayer } from "../../replay/ReelPlayer";
import { reelOf } from "../../replay/reel";
import { opening } from "../positions";
import { DEFAULT_SIZE } from "../size";
import { framesOf, stepsOf, turnOf } from "./frames";

export default function Replay({ replay }: { replay: Schemas["Replay"] }): ReactElement {
  const match = replay.match as MatchOf<"freeboard">;
  const size = match.options.size ?? DEFAULT_SIZE;
  const [flipped, setFlipped] = useState(false);
  const steps = useMemo(() => stepsOf(match.state.steps, size), [match, size]);
  const reel = useMemo(() => reelOf(size, opening(size), steps.map(turnOf)), [steps, size]);
  const frames = useMemo(() => framesOf(steps, { size, flipped, perspective: false }), [steps, size, flipped]);

  return (
    <ReelPlayer
      {...{ reel, frames, flipped }}
      billing={billingOf(match)}
      columns={1}
      onFlip={() => setFlipped(!flipped)}
    />
  );
}

import { type ReactElement, useState } from "react";
import { fromLine } from "../../../features/analysis/useAnalyse";
import { summaryOf } from "../../../features/replay/summary";
import { useMemoOfSides } from "../../../features/replay/useMemoOfSides";
import { usePlayback } from "../../../features/replay/usePlayback";
import { soleSeat } from "../../../features/review/reviewedGame";
import { useReview } from "../../../features/review/useReview";
import { deviceZone } from "../../../lib/timeZone";
import { useMe } from "../../../session/site";
import type { MatchOf, Schemas } from "../../../session/types";
import type { Color } from "../board/model";
import { lookOf } from "../look/look";
import { rulesOf } from "../rules/rulesOf";
import { facts, squareNames } from "../rules/variants";
import { fenOf } from "./fen";
import { framesOf, movesOf, turnOf } from "./frames";
import { StudyTools, underRules } from "./StudyTools";
import { TimelineScreen } from "./TimelinePlayer";
import { timelineOf } from "./timeline";

/** A refereed match, with the viewer's side at the bottom, or else the first seat's. */
export default function Replay({ replay }: { replay: Schemas["Replay"] }): ReactElement {
  const me = useMe();
  const match = replay.match as MatchOf<"checkers">;
  const start = replay.start as Schemas["CheckersState"];
  const rules = rulesOf(match.options);
  const home =
    match.seats.find(({ kind, playerId, memberId = null }) => (kind === "local" ? memberId : playerId) === me?.id) ??
    match.seats[0];
  const [flipped, setFlipped] = useState(home?.color === "black");

  const { names, timeline, frames } = useMemoOfSides(() => {
    const moves = movesOf(replay.steps);
    const names = squareNames(rules.variant);
    const colors = replay.match.seats.map(({ color }) => color);
    return {
      names,
      timeline: timelineOf(start.size, start.pieces, moves.map(turnOf)),
      frames: framesOf(moves, colors, names),
    };
  }, [replay, start, rules.variant]);

  const summary = underRules(summaryOf(match), rules);
  const playback = usePlayback(frames, summary.ending);
  const { step, last, seek } = playback;
  const colorAt = (at: number): Color => (start.fen.startsWith("W") === (at % 2 === 0) ? "red" : "black");
  const fenAt = (at: number): string => fenOf(timeline.piecesAt(at), colorAt(at), names);
  const nearSeat = match.seats.findIndex(({ color }) => (color === "black") === flipped);
  const review = useReview({
    ...{ step, last, seek },
    collection: "matches",
    id: match.id,
    players: summary.players,
    own: soleSeat(match, me?.id),
    turnAt: (at) => match.seats.findIndex(({ color }) => color === colorAt(at)),
    setupAt: (at) => ({ game: "checkers", options: { ...rules, fen: fenAt(at) } }),
  });

  return (
    <TimelineScreen
      {...{ playback, timeline, summary, names, flipped, review }}
      look={lookOf("checkers")}
      mirrored={facts[rules.variant].mirrored}
      columns={2}
      onFlip={() => setFlipped(!flipped)}
      more={
        <StudyTools
          rules={rules}
          fen={fenAt(step)}
          analysis={fromLine({ game: "checkers", options: match.options, moves: match.state.moves }, step, nearSeat)}
          pdn={`api/v1/matches/${match.id}/pdn?${new URLSearchParams({ timeZone: deviceZone() })}`}
        />
      }
    />
  );
}

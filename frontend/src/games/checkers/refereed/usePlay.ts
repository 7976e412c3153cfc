import { useEffect, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { asProblem } from "../../../api/problem";
import type { MatchOf } from "../../../api/types";
import type { Act } from "../../../api/useMatch";
import { announce } from "../../../ui/announce";
import { playSound } from "../../../ui/sound";
import { colorWords } from "../../../ui/table/strings";
import { moverOf, squareNames } from "./notation";
import { type Entry, Play } from "./play";
import { type Prompt, promptOf } from "./prompt";
import { startsOf, targetsOf } from "./routes";
import { words } from "./strings";

interface Playing {
  play: Play;
  entry: Entry;
  prompt: Prompt;
  names: ReadonlyMap<number, string>;
  /** The marks on the board. */
  marks: { selected: number | null; targets: number[]; marked: number[]; trail: readonly number[] };
  resign: (seat: number) => void;
}

/** Ties a board to one match for the life of the component, and tells a screen reader what happens on it. */
export function usePlay(match: MatchOf<"checkers">, act: Act, mayMove: boolean): Playing {
  const { state } = match;
  const latestAct = useRef(act);
  const [failure, setFailure] = useState<string>();
  const [attempt] = useState(
    (): Act => async (action) => {
      setFailure(undefined);
      try {
        return await latestAct.current(action);
      } catch (error) {
        setFailure(asProblem(error).message);
        throw error;
      }
    },
  );
  const [play] = useState(() => new Play(state, { send: (move) => attempt({ type: "move", move }), sound: playSound }));
  const entry = useSyncExternalStore(play.subscribe, play.entry);
  const names = useMemo(() => squareNames(state.size), [state.size]);

  useLayoutEffect(() => {
    latestAct.current = act;
    play.show(state, mayMove);
  }, [act, play, state, mayMove]);

  const { last } = state;
  const lastSquares = last?.path.map((cell) => names.get(cell) ?? "") ?? [];
  const lastMover = colorWords[moverOf(state, state.moves.length - 1)];
  useAnnounced(last && words.played(lastMover, lastSquares, last.captures.length, last.crowns));
  const prompt: Prompt = failure ? { text: failure, tone: "trouble" } : promptOf(match, entry, mayMove);
  useAnnounced(entry.sent ? null : prompt.text);

  const { entered, sent } = entry;
  const routes = mayMove && !sent ? state.routes : [];
  const midJump = entered.length > 1;
  return {
    play,
    entry,
    prompt,
    names,
    marks: {
      selected: entered.at(-1) ?? null,
      targets: targetsOf(routes, entered),
      marked: midJump ? [] : startsOf(routes.filter(({ captures }) => captures.length > 0)),
      trail: midJump ? entered : ((sent ?? last)?.path ?? []),
    },
    // The failure is on the screen, and there is nothing to take back.
    resign: (seat) => void attempt({ type: "resign", seat }).catch(() => {}),
  };
}

function useAnnounced(text: string | null): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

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

/** How long a move may go unconfirmed, in milliseconds, before the players are told why the board is waiting. */
const patience = 1500;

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

  const { entered, sent, slip } = entry;
  // A failure is old news once the hand tries something else.
  useEffect(() => {
    if (entered.length > 0 || slip) setFailure(undefined);
  }, [entered, slip]);
  const slow = useLasting(sent !== undefined);
  const trouble = slow ? words.saving : failure;
  const prompt: Prompt = trouble ? { text: trouble, tone: "trouble" } : promptOf(match, entry, mayMove);
  useAnnounced(sent && !slow ? null : prompt.text);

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

/** Whether a condition has held for longer than `patience`. */
function useLasting(condition: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setLasting(true), patience);
    return () => {
      clearTimeout(timer);
      setLasting(false);
    };
  }, [condition]);
  return condition && lasting;
}

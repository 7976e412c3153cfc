import { useLayoutEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { Hints } from "../../../features/computer/useHints";
import { playSound } from "../../../features/sound/sound";
import { sideName } from "../../../features/table/sides";
import type { TableState } from "../../../features/table/useTable";
import { t } from "../../../lib/i18n";
import { useSlow } from "../../../lib/useHeldFor";
import type { MatchOf } from "../../../session/types";
import { useAnnounced } from "../../../ui/announce";
import { rulesOf } from "../rules/rulesOf";
import { squareNames } from "../rules/variants";
import { moverOf, spokenRoute } from "./notation";
import { type Entry, Play, type State } from "./play";
import { type Prompt, promptOf } from "./prompt";
import { jumpedOf, startsOf, targetsOf } from "./routes";

/** The marks on the board. */
interface Marks {
  selected: number | null;
  targets: number[];
  marked: number[];
  jumped: number[];
  trail: readonly number[];
}

interface PlayState {
  play: Play;
  entry: Entry;
  prompt: Prompt;
  names: ReadonlyMap<number, string>;
  marks: Marks;
  /** The cells of the move that a hint gives. */
  advised: readonly number[] | undefined;
  /** When the move that is on its way was made, by `performance.now()`. */
  movedAt: number | undefined;
}

/** Ties a board to one match for the life of the component, and tells a screen reader what happens on it. */
export function usePlay(
  match: MatchOf<"checkers">,
  { attempt, myTurn: mayMove }: TableState,
  { hint }: Hints,
): PlayState {
  const { state } = match;
  const { variant, optionalCaptures } = rulesOf(match.options);
  async function send(move: string): Promise<string[] | undefined> {
    const answer = await attempt({ type: "move", move });
    return answer?.game === "checkers" ? answer.state.moves : undefined;
  }
  const [play] = useState(() => new Play(state, { send, sound: playSound }, optionalCaptures));
  const entry = useSyncExternalStore(play.subscribe, play.entry);
  const names = useMemo(() => squareNames(variant), [variant]);

  useLayoutEffect(() => {
    play.show(state, mayMove);
  }, [play, state, mayMove]);

  useLastMoveAnnounced(state, names);

  const { entered, sent } = entry;
  const movedAt = useMemo(() => sent && performance.now(), [sent]);
  const slow = useSlow(sent !== undefined);
  const advised = hint && !sent ? state.routes.find(({ move }) => move === hint.move)?.path : undefined;
  function currentPrompt(): Prompt {
    if (slow) return { text: t("table.saving"), tone: "error" };
    if (!hint || !advised || entered.length > 1) return promptOf(match, entry, mayMove);
    return { text: t("checkers.play.hint", { route: spokenPath(advised, names), why: hint.why }), tone: "hint" };
  }
  const prompt = currentPrompt();
  useAnnounced(sent && !slow ? null : prompt.text);

  return { play, entry, prompt, names, marks: marksOf(state, entry, mayMove, optionalCaptures), advised, movedAt };
}

export function marksOf(state: State, { entered, sent }: Entry, mayMove: boolean, optionalCaptures: boolean): Marks {
  const routes = mayMove && !sent ? state.routes : [];
  const midJump = entered.length > 1;
  return {
    selected: entered.at(-1) ?? null,
    targets: targetsOf(routes, entered),
    jumped: jumpedOf(routes, entered),
    marked: midJump || optionalCaptures ? [] : startsOf(routes.filter(({ captures }) => captures.length > 0)),
    trail: midJump ? entered : ((sent ?? state.last)?.path ?? []),
  };
}

/** Tells a screen reader of each move. */
export function useLastMoveAnnounced(state: State, names: ReadonlyMap<number, string>): void {
  const { last, moves } = state;
  useAnnounced(
    last &&
      t("checkers.play.played", {
        color: sideName("checkers", moverOf(state, moves.length - 1)),
        route: spokenPath(last.path, names),
        captures: last.captures.length,
        crowns: last.crowns,
      }),
  );
}

function spokenPath(path: readonly number[], names: ReadonlyMap<number, string>): string {
  return spokenRoute(path.map((cell) => names.get(cell) ?? ""));
}

import { useEffect, useMemo, useState } from "react";
import { asProblem } from "../../../api/problem";
import type { Act } from "../../../api/useMatch";
import { announce } from "../../../ui/announce";
import { playSound } from "../../../ui/sound";
import { type Cells, landingOf } from "./grid";
import type { ConnectXMatch } from "./match";
import { words } from "./strings";

/**
 * How long the board ignores the hand after a drop or a timeout, in milliseconds. It outlasts the fall and a double
 * click, and holds with reduced motion too: at one screen, a late click would be the next player's move.
 */
const settleMs = 500;

interface Playing {
  /** The position, with a move of mine that is still on its way. */
  cells: Cells;
  last: number | null;
  /** The last drop or timeout is still being shown. */
  settling: boolean;
  /** A move of mine awaits the server's word. */
  sending: boolean;
  /** The version at which I may drop a token now, if I may. */
  chance: number | null;
  /** Why the last attempt came to nothing. */
  trouble: string | undefined;
  drop: (column: number) => void;
  goOn: (type: "next" | "resume") => void;
}

/** Plays one match for the life of the component. `myTurn` is whether the seat on turn is mine. */
export function usePlay({ state, options, version, turn }: ConnectXMatch, act: Act, myTurn: boolean): Playing {
  const [sent, setSent] = useState<{ version: number; cell: number; seat: number }>();
  const [trouble, setTrouble] = useState<{ version: number; text: string }>();
  const pending = sent?.version === version ? sent : undefined;
  const cells = useMemo(
    () => (pending ? state.cells.map((seat, cell) => (cell === pending.cell ? pending.seat : seat)) : state.cells),
    [state.cells, pending],
  );
  const last = pending?.cell ?? state.last;

  // A drop keeps its name when the server confirms it, so that its wait is counted from the click.
  const timeout = !pending && state.skipped !== null && `timeout ${version}`;
  const settling = useFresh(timeout || (last === null ? null : `drop ${state.round} ${last}`));
  const chance = myTurn && !pending && !settling ? version : null;

  function complain(text: string): void {
    setTrouble({ version, text });
    announce(text);
    playSound("refuse");
  }

  function drop(column: number): void {
    if (chance === null || turn === null) return;
    const cell = landingOf(cells, options.columns, column);
    if (cell === undefined) {
      complain(words.full);
      return;
    }
    const move = { version, cell, seat: turn };
    setTrouble(undefined);
    setSent(move);
    act({ type: "move", move: String(column + 1) }).catch((error) => {
      const { code, message } = asProblem(error);
      setSent((latest) => (latest === move ? undefined : latest));
      complain(code === "stale" ? words.tooLate : message);
    });
  }

  function goOn(type: "next" | "resume"): void {
    act({ type }).catch((error) => {
      const { code, message } = asProblem(error);
      // Stale means that someone else pressed it first.
      if (code !== "stale") complain(message);
    });
  }

  const shown = trouble?.version === version ? trouble.text : undefined;
  return { cells, last, settling, sending: Boolean(pending), chance, trouble: shown, drop, goOn };
}

/** Whether an event came within the last `settleMs`. One that was there from the start is old. */
function useFresh(event: string | null): boolean {
  const [settled, setSettled] = useState(event);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(event), settleMs);
    return () => clearTimeout(timer);
  }, [event]);
  return event !== null && event !== settled;
}

import { useEffect, useState } from "react";
import { playSound } from "../../../features/sound/sound";
import { asProblem, type Problem } from "../../../session/problem";
import { type Answer, isOver, isWrong, type Scene, scenesOf } from "./scenes";

interface Tries<Told> {
  /** The scene on the board, and those that are still to come. */
  scenes: Scene[];
  /** How many moves have been answered or have failed to be. */
  count: number;
  /** To the last move. */
  answer?: Told;
  /** Why the last move got no answer. */
  problem?: Problem;
}

interface Trying<Told> extends Omit<Tries<Told>, "scenes"> {
  scene: Scene;
  /** Missing while the board is playing something out, and once it is all over. */
  move?: (move: string) => Promise<boolean>;
  /** Plays out an answer that was asked for in some other way than by a move. */
  playOut: (asked: Promise<Told>) => Promise<boolean>;
}

/**
 * Takes the moves of one step or puzzle, for the life of the component, and plays out each answer.
 * The last of the opening's scenes is the one to move in.
 */
export function useTries<Told extends Answer>(
  opening: [...Scene[], Scene],
  send: (moves: string[]) => Promise<Told>,
): Trying<Told> {
  const [{ scenes, ...last }, setTries] = useState<Tries<Told>>({ scenes: opening, count: 0 });
  const scene = scenes[0] ?? opening[0];

  useEffect(() => {
    if (scene.ms === undefined) return;
    const timer = setTimeout(() => setTries((tries) => ({ ...tries, scenes: tries.scenes.slice(1) })), scene.ms);
    return () => clearTimeout(timer);
  }, [scene]);

  async function playOut(asked: Promise<Told>): Promise<boolean> {
    const count = last.count + 1;
    try {
      const answer = await asked;
      setTries({ scenes: scenesOf(scene, answer), count, answer });
      if (isWrong(answer.verdict)) playSound("refuse");
      return true;
    } catch (error) {
      setTries({ scenes, count, problem: asProblem(error) });
      return false;
    }
  }

  const move = (move: string): Promise<boolean> => playOut(send([...scene.position.moves, move]));
  return { ...last, scene, playOut, move: scene.ms === undefined && !isOver(last.answer?.verdict) ? move : undefined };
}

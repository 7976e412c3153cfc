import { useEffect, useState } from "react";
import { playSound } from "../../../features/sound/sound";
import { asProblem, type Problem } from "../../../session/problem";
import type { Answer, Step } from "./queries";
import { isWrong, type Scene, scenesOf } from "./scenes";

interface Tries {
  /** The scene on the board, and those that are still to come. */
  scenes: Scene[];
  /** How many moves have been answered or have failed to be. */
  count: number;
  /** Of the last move. */
  verdict?: Answer["verdict"];
  /** Why the last move got no verdict. */
  problem?: Problem;
}

interface Trying extends Omit<Tries, "scenes"> {
  scene: Scene;
  /** Missing while the board is playing something out, and once the step is done. */
  move?: (move: string) => Promise<boolean>;
}

/** Takes one step's moves, for the life of the component, and plays out each answer. */
export function useTries(step: Step, send: (moves: string[]) => Promise<Answer>): Trying {
  const start: Scene = { position: step.position, hint: step.hint };
  const [{ scenes, ...last }, setTries] = useState<Tries>({ scenes: [start], count: 0 });
  const [scene = start] = scenes;

  useEffect(() => {
    if (scene.ms === undefined) return;
    const timer = setTimeout(() => setTries((tries) => ({ ...tries, scenes: tries.scenes.slice(1) })), scene.ms);
    return () => clearTimeout(timer);
  }, [scene]);

  async function move(move: string): Promise<boolean> {
    const count = last.count + 1;
    try {
      const answer = await send([...scene.position.moves, move]);
      setTries({ scenes: scenesOf(scene, answer), count, verdict: answer.verdict });
      if (isWrong(answer.verdict)) playSound("refuse");
      return true;
    } catch (error) {
      setTries({ scenes, count, problem: asProblem(error) });
      return false;
    }
  }

  return { ...last, scene, move: scene.hint === undefined ? undefined : move };
}

import { useState } from "react";
import { playSound } from "../../../features/sound/sound";
import { asProblem, type Problem } from "../../../session/problem";
import { isOver, isWrong, type Scene } from "../lessons/scenes";
import { useTries } from "../lessons/useTries";
import { remember } from "./memory";
import { type Answer, askHint, askSolution, type Hint, noteRating, type Puzzle, tryMoves } from "./queries";

/** How long the board stands before the opponent's last move is played on it. */
const leadMs = 600;

export interface Solving {
  scene: Scene;
  /** Goes up with each thing that the server says or fails to say. */
  occasion: number;
  answer?: Answer;
  problem?: Problem;
  /** For the position on the board. */
  hint?: Hint;
  /** No wrong move has been made and no help asked for. */
  flawless: boolean;
  rating: Puzzle["rating"];
  /** A request is on its way. */
  busy: boolean;
  /** The next three are missing whenever it is not the solver's turn. */
  move?: (move: string) => Promise<boolean>;
  showHint?: () => Promise<void>;
  showSolution?: () => Promise<boolean>;
}

/** Takes one puzzle from its start to its end, for the life of the component. */
export function useSolving(puzzle: Puzzle, onEnd?: (solved: boolean) => void): Solving {
  const [busy, setBusy] = useState(false);
  const [flawless, setFlawless] = useState(true);
  const [rating, setRating] = useState(puzzle.rating);
  /** What came of the last request for a hint, with the number of tries and of moves before it. */
  const [help, setHelp] = useState<{ tries: number; moves: number; hint?: Hint; problem?: Problem }>();
  const lead = puzzle.before ? [{ position: puzzle.before, ms: leadMs }] : [];
  const tries = useTries([...lead, { position: puzzle.position }], (moves) => judged(tryMoves(puzzle.id, moves)));
  const { scene, count } = tries;
  const { moves } = scene.position;

  async function send<Told extends Pick<Puzzle, "rating">>(request: Promise<Told>): Promise<Told> {
    setBusy(true);
    const told = await request.finally(() => setBusy(false));
    if (told.rating) {
      setRating(told.rating);
      noteRating(puzzle, told.rating.rating);
    }
    return told;
  }

  async function judged(request: Promise<Answer>): Promise<Answer> {
    const answer = await send(request);
    const solved = answer.verdict === "done";
    if (isWrong(answer.verdict)) setFlawless(false);
    if (!isOver(answer.verdict)) return answer;
    if (solved) playSound("win");
    if (puzzle.set && answer.difficulty) remember(puzzle.id, puzzle.set.id, answer.difficulty, solved && flawless);
    onEnd?.(solved);
    return answer;
  }

  async function showHint(): Promise<void> {
    const when = { tries: count, moves: moves.length };
    try {
      setHelp({ ...when, hint: await send(askHint(puzzle.id, moves)) });
      setFlawless(false);
    } catch (error) {
      setHelp({ ...when, problem: asProblem(error) });
    }
  }

  const helpIsNews = help?.tries === count;
  return {
    scene,
    occasion: count,
    answer: helpIsNews ? undefined : tries.answer,
    problem: helpIsNews ? help.problem : tries.problem,
    hint: help?.moves === moves.length ? help.hint : undefined,
    flawless,
    rating,
    busy,
    ...(tries.move &&
      !busy && {
        move: tries.move,
        showHint,
        showSolution: () => tries.playOut(judged(askSolution(puzzle.id, moves))),
      }),
  };
}

// What this browser remembers of puzzles. With no login, it is all that the next one is picked by.
import { preference } from "../../../lib/preference";

const isRecord = (stored: unknown): boolean => typeof stored === "object" && !Array.isArray(stored);

/** The set that was last chosen in each game. */
export const chosenSets = preference<Record<string, string>>("puzzleSets", {}, isRecord);
const levels = preference<Record<string, number>>("puzzleLevels", {}, isRecord);
/** Newest first. */
const seen = preference<string[]>("puzzlesSeen", [], Array.isArray);

const maxSeen = 30;
/** A miss goes twice as far as a solution, so that about two in three are solved. */
const step = { up: 60, down: 120 };

/** What the server is told when it picks from a set. */
export function recentIn(set: string): { seen: string; level?: number } {
  return { seen: seen.get().join(","), level: levels.get()[set] };
}

/** Notes a shipped puzzle that has come to its end. */
export function remember(id: string, set: string, difficulty: number, flawless: boolean): void {
  seen.set([...new Set([id, ...seen.get()])].slice(0, maxSeen));
  levels.set({ ...levels.get(), [set]: Math.max(0, difficulty + (flawless ? step.up : -step.down)) });
}

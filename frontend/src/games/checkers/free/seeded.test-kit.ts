import type { Random } from "./positions";

/** The same numbers for the same seed, so that a failing property test fails again. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

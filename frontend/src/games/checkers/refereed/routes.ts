import type { Schemas } from "../../../session/types";
import type { Board } from "../board/model";

export type Route = Schemas["CheckersRoute"];

/** The cells of a move entered so far: none, the selected checker's, or that and each one landed on since. */
export type Entered = readonly number[];

/** What pointing at a cell means: going along a route up to and including `route.path[stop]`, or nothing clear. */
export type Choice = { route: Route; stop: number } | "ambiguous" | "illegal";

function continuing<Way extends Pick<Route, "path">>(routes: readonly Way[], entered: Entered): Way[] {
  return entered.length === 0 ? [] : routes.filter(({ path }) => entered.every((cell, i) => path[i] === cell));
}

/**
 * Reads a cell as the next hop, or else as the end of the move if every way there takes the same checkers. The cell
 * that the checker stands on is never that end: pointing there puts it down, so a round trip starts with a hop.
 */
export function choose(routes: readonly Route[], entered: Entered, cell: number): Choice {
  if (cell === entered.at(-1)) return "illegal";
  const open = continuing(routes, entered);
  const hop = open.find(({ path }) => path[entered.length] === cell);
  if (hop) return { route: hop, stop: entered.length };

  const [route, ...others] = open.filter(({ path }) => path.at(-1) === cell);
  if (!route) return "illegal";
  const taken = ({ captures }: Route): string => captures.toSorted((a, b) => a - b).join();
  return others.every((other) => taken(other) === taken(route)) ? { route, stop: route.path.length - 1 } : "ambiguous";
}

/** The cells that `choose` accepts. */
export function targetsOf(routes: readonly Route[], entered: Entered): number[] {
  const cells = new Set(continuing(routes, entered).flatMap(({ path }) => path.slice(entered.length)));
  return [...cells].filter((cell) => typeof choose(routes, entered, cell) === "object");
}

/** The cells of the checkers jumped so far. */
export function jumpedOf(routes: readonly Route[], entered: Entered): number[] {
  return continuing(routes, entered)[0]?.captures.slice(0, entered.length - 1) ?? [];
}

/** The cells of a move from where its checker now stands, unless a jump has begun that goes another way. */
export function restOf(routes: readonly Route[], move: string, entered: Entered): number[] | undefined {
  const hops = Math.max(0, entered.length - 1);
  return (hops > 0 ? continuing(routes, entered) : routes).find((route) => route.move === move)?.path.slice(hops);
}

/** Whether the next hop can land on more than one cell. */
export function forks(routes: readonly Route[], entered: Entered): boolean {
  return new Set(continuing(routes, entered).map(({ path }) => path[entered.length])).size > 1;
}

/** The cells of the checkers that can move. */
export function startsOf(routes: readonly Route[]): number[] {
  return [...new Set(routes.flatMap(({ path }) => path.slice(0, 1)))];
}

/** Plays a route on a board from `path[start]` to `path[stop]`. What is jumped stays until the route's end. */
export function travel(board: Board, route: Route, start = 0, stop = route.path.length - 1): void {
  const { path, captures } = route;
  const [from, to] = [path[start], path[stop]];
  if (from === undefined || to === undefined) throw new RangeError(`no hops ${start} to ${stop} in ${path}`);
  board.move(from, to, path.slice(start + 1, stop));
  if (stop === path.length - 1) for (const cell of captures) board.remove(cell);
  if (crownsBetween(route, start, stop)) board.promote(to);
}

/** Whether a checker is crowned after leaving `path[start]`, by the time that it stands on `path[stop]`. */
export function crownsBetween(
  { path, crowns, crownsAt = path.length - 1 }: Route,
  start: number,
  stop: number,
): boolean {
  return crowns && start < crownsAt && crownsAt <= stop;
}

type Barred = Schemas["CheckersBarred"];

/** The rule against the capture that was tried: one that begins with `way`, and later lands on `to` if given. */
export function ruleAgainst(barred: readonly Barred[], way: Entered, to?: number): Barred["reason"] | undefined {
  return continuing(barred, way).find(({ path }) => to === undefined || path.includes(to, way.length))?.reason;
}

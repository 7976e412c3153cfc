// An analysis's nodes are a flat list, as the API has them: the start, and then each move after the node that it follows.
import type { Schemas } from "../../../session/types";

export type Node = Schemas["AnalysisNode"];
export type Shape = NonNullable<Node["shapes"]>[number];

/** The nodes, with the one that is shown. */
export interface Place {
  nodes: Node[];
  at: number;
}

const maxShapes = 32;

/** The moves from each node. The first is its main line. */
export function childrenOf(nodes: readonly Node[]): number[][] {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent }] of nodes.entries()) if (index > 0) children[parent]?.push(index);
  return children;
}

/** The nodes that lead from the start to one, that one included. */
function pathTo({ nodes, at }: Place): number[] {
  const path = [];
  for (let index = at; index > 0; index = nodes[index]?.parent ?? 0) path.push(index);
  return path.reverse();
}

export function movesTo(place: Place): string[] {
  return pathTo(place).map((index) => place.nodes[index]?.move ?? "");
}

/** Where the main line from a node ends. */
export function endOf({ nodes, at }: Place): number {
  const children = childrenOf(nodes);
  let end = at;
  for (let next = children[at]?.[0]; next !== undefined; next = children[next]?.[0]) end = next;
  return end;
}

/** Follows a move that has been tried here before, and adds any other. */
export function play({ nodes, at }: Place, move: string): Place {
  const known = nodes.findIndex((node) => node.parent === at && node.move === move);
  return known > 0 ? { nodes, at: known } : { nodes: [...nodes, { parent: at, move }], at: nodes.length };
}

export function annotate({ nodes, at }: Place, notes: Partial<Node>): Place {
  return { nodes: nodes.map((node, index) => (index === at ? { ...node, ...notes } : node)), at };
}

/** Drawing a shape again rubs it out, and drawing it in another colour repaints it. */
export function draw(place: Place, shape: Shape): Place {
  const shapes = place.nodes[place.at]?.shapes ?? [];
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((each) => each !== old);
  return annotate(place, { shapes: old?.color === shape.color ? others : [...others, shape].slice(-maxShapes) });
}

export function isMainLine(place: Place): boolean {
  const children = childrenOf(place.nodes);
  return pathTo(place).every((index) => children[place.nodes[index]?.parent ?? 0]?.[0] === index);
}

/** Makes the line that leads to the node the main one. */
export function promote(place: Place): Place {
  const path = new Set(pathTo(place));
  const pathFirst = (a: number, b: number): number => Number(path.has(b)) - Number(path.has(a));
  return renumber(place, (children) => children.toSorted(pathFirst));
}

/** Removes a move with all that follows it, and shows the position before it. */
export function cut({ nodes, at }: Place): Place {
  return renumber({ nodes, at: nodes[at]?.parent ?? 0 }, (children) => children.filter((child) => child !== at));
}

/** Lists the nodes afresh, with the children that `choose` keeps and in its order. */
function renumber({ nodes, at }: Place, choose: (children: number[]) => number[]): Place {
  const children = childrenOf(nodes);
  const listed: Place = { nodes: [], at: 0 };
  function add(index: number, parent: number): void {
    const added = listed.nodes.push({ move: "", ...nodes[index], parent }) - 1;
    if (index === at) listed.at = added;
    for (const child of choose(children[index] ?? [])) add(child, added);
  }
  add(0, 0);
  return listed;
}

/** "3." or "3…" for a ply, which counts single moves from 0. */
export function numberOf(ply: number): string {
  return `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? "." : "…"}`;
}

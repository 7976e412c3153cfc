import { cache, siteKey } from "../../session/cache";
import type { Schemas, Site } from "../../session/types";

export type Analysis = Schemas["Analysis"];

/** An analysis as this tab has it, which may be ahead of the saved one. */
export interface Draft {
  /** It is chosen here, so the page's address stays the same when the analysis is first saved. */
  id: string;
  analysis: Analysis;
  /** The node that the board shows. */
  at: number;
  /** The seat that is nearest. */
  home: number;
  /** What the server answered when it was last read or saved. */
  saved?: Schemas["AnalysisSummary"];
  changed?: boolean;
}

const maxDrafts = 12;

/** Stands in where storage is blocked or full. */
const inMemory = new Map<string, Kept[]>();

type Kept = [path: string, draft: Draft];

const visitorKey = "parlor.analyses";

/** Each account has its own drafts, since people take turns at one screen. */
function ownKey(): string {
  const me = cache.getQueryData<Site>(siteKey)?.me;
  return me ? `${visitorKey}.${me.id}` : visitorKey;
}

function read(key: string): Kept[] {
  try {
    return inMemory.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

function write(key: string, drafts: Kept[]): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(drafts));
    inMemory.delete(key);
  } catch {
    inMemory.set(key, drafts);
  }
}

export function newDraft(analysis: Analysis, at = 0, home = 0): Draft {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => (byte % 32).toString(32)).join("");
  return { id, analysis, at, home };
}

/** An analysis of one line of play. */
export function analysisOf({ game, options = {}, moves = [] }: Schemas["PositionLine"]): Analysis {
  return { game, options, nodes: [{ parent: 0, move: "" }, ...moves.map((move, parent) => ({ parent, move }))] };
}

/** The node that some moves lead to, as far as the analysis has them. */
export function nodeAfter({ nodes }: Analysis, moves: readonly string[]): number {
  let at = 0;
  for (const move of moves) {
    const from = at;
    const next = nodes.findIndex((node) => node.parent === from && node.move === move);
    if (next < 0) break;
    at = next;
  }
  return at;
}

export function pathOf(id: string): string {
  return `/learn/analysis/${id}`;
}

/** My drafts in this tab, with the path of each. They outlast a reload, and a visitor's become theirs who logs in. */
export function allDrafts(): Kept[] {
  return [...new Map([...read(ownKey()), ...read(visitorKey)])];
}

export function findDraft(path: string): Draft | undefined {
  return allDrafts().find(([kept]) => kept === path)?.[1];
}

/** Keeps a draft for a path, or forgets the one that is there. Those with no changes make room first. */
export function keepDraft(path: string, draft: Draft | undefined): void {
  const others = allDrafts()
    .filter(([kept]) => kept !== path)
    .sort(([, a], [, b]) => Number(b.changed ?? false) - Number(a.changed ?? false));
  write(visitorKey, []);
  write(ownKey(), draft ? [[path, draft], ...others.slice(0, maxDrafts - 1)] : others);
}

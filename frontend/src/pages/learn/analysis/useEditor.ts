import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { type Analysis, type Draft, keepDraft } from "../../../features/analysis/drafts";
import { cache } from "../../../session/cache";
import { api, ask } from "../../../session/client";
import { asProblem, type Problem } from "../../../session/problem";
import type { Position } from "../../../session/types";
import { childrenOf, movesTo, type Place, play } from "./tree";

export interface Editor {
  draft: Draft;
  place: Place;
  /** What the board shows. While the next one is on its way it is the one before, and `arrived` is false. */
  position: Position | undefined;
  arrived: boolean;
  /** The ply of the first move, which is 0 for "1." and 1 for "1…". */
  firstPly: number;
  /** Why the position has not come, or else why the last move was put back. */
  problem: Problem | undefined;
  retry: () => void;
  update: (change: (draft: Draft) => Draft) => void;
  /** Changes the nodes, or which of them is shown. */
  edit: (change: (place: Place) => Place) => void;
  /** Plays a legal move, and reports whether the server could be asked what follows. */
  move: (move: string) => Promise<boolean>;
}

function positionQuery({ game, options }: Analysis, moves: string[]) {
  return queryOptions({
    queryKey: ["analysis-position", game, options, moves],
    queryFn: () => ask(api.POST("/api/v1/positions", { body: { game, options, moves } })),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 60_000,
  });
}

const placeOf = ({ analysis, at }: Draft): Place => ({ nodes: analysis.nodes, at });

/** Holds a draft, and keeps each change under the page's path. */
export function useEditor(path: string, opened: Draft): Editor {
  const [draft, setDraft] = useState(opened);
  const latest = useRef(opened);
  const [refusal, setRefusal] = useState<Problem>();
  const { analysis, at } = draft;
  const place = placeOf(draft);
  const query = useQuery({ ...positionQuery(analysis, movesTo(place)), placeholderData: keepPreviousData });
  const opener = useQuery(positionQuery(analysis, [])).data?.turn ?? 0;
  const [shown, setShown] = useState(query.data);
  if (query.data && query.data !== shown) setShown(query.data);

  // The next position of the line is fetched ahead, so that stepping forward shows it at once.
  useEffect(() => {
    const next = childrenOf(analysis.nodes)[at]?.[0];
    if (next) void cache.prefetchQuery(positionQuery(analysis, movesTo({ nodes: analysis.nodes, at: next })));
  }, [analysis, at]);

  function update(change: (draft: Draft) => Draft): void {
    latest.current = change(latest.current);
    keepDraft(path, latest.current);
    setDraft(latest.current);
    setRefusal(undefined);
  }

  function edit(change: (place: Place) => Place): void {
    update((old) => {
      const { nodes, at } = change(placeOf(old));
      return nodes === old.analysis.nodes
        ? { ...old, at }
        : { ...old, at, analysis: { ...old.analysis, nodes }, changed: true };
    });
  }

  async function move(move: string): Promise<boolean> {
    try {
      await cache.fetchQuery(positionQuery(analysis, [...movesTo(place), move]));
    } catch (error) {
      setRefusal(asProblem(error));
      return false;
    }
    const stillThere = movesTo(placeOf(latest.current)).join() === movesTo(place).join();
    if (stillThere) edit((now) => play(now, move));
    return stillThere;
  }

  return {
    ...{ draft, place, update, edit, move },
    position: shown,
    firstPly: Math.max(0, opener + (analysis.plyShift ?? 0)),
    arrived: query.data !== undefined && !query.isPlaceholderData,
    problem: query.error ?? refusal,
    retry: () => (query.error ? void query.refetch() : setRefusal(undefined)),
  };
}

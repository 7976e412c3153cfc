import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { createMatch } from "../../../api/matches";
import type { Me } from "../../../api/types";
import { type Draft, toMatch, withOwnNamesOnly } from "./draft";
import { findMistakes, type Mistakes, shownPaths } from "./mistakes";
import { recall, remember } from "./remembered";

export interface Setup {
  draft: Draft;
  change: (draft: Draft) => void;
  mistakes: Mistakes;
  /** A refusal that belongs to no field. */
  failure: string | undefined;
  /** Makes the match, or calls back if the page or the server finds a mistake. */
  start: (onRefused: () => void) => void;
  busy: boolean;
  /** There once the match is made. */
  matchId: string | undefined;
}

export function useSetup(me: Me): Setup {
  const [draft, setDraft] = useState(() => recall(me.id));
  const { mutate, reset, error, data, isPending, isSuccess } = useMutation({
    mutationFn: (ready: Draft) => createMatch(toMatch(ready)),
    onSuccess: (_, ready) => remember(me.id, ready),
  });
  const found = findMistakes(draft, me.username);
  const busy = isPending || isSuccess;
  return {
    draft,
    change(next) {
      if (error) reset();
      setDraft(next);
    },
    mistakes: { ...error?.fields, ...found },
    failure: shownPaths(draft).some((path) => error?.fields[path]) ? undefined : error?.message,
    start(onRefused) {
      if (Object.keys(found).length > 0) onRefused();
      else if (!busy) mutate(withOwnNamesOnly(draft, me.username), { onError: onRefused });
    },
    busy,
    matchId: data?.id,
  };
}

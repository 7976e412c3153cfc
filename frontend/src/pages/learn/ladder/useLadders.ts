import { useQuery } from "@tanstack/react-query";
import type { ComponentType } from "react";
import type { Level } from "../../../features/computer/levels";
import { useLadderKits } from "../../../games/ladderKits";
import { findGame } from "../../../games/registry";
import { t } from "../../../lib/i18n";
import { api, ask } from "../../../session/client";
import type { Problem } from "../../../session/problem";
import { useMe, useSite } from "../../../session/site";
import type { NewMatch, Schemas } from "../../../session/types";
import { nextRung } from "./rungs";

export interface Ladder extends Pick<NewMatch, "options">, Readonly<Schemas["Ladder"]> {
  title: string;
  Art: ComponentType;
  next: Level | undefined;
}

/** My ladder in each game that the site offers and the computer plays. */
export function useLadders(): { ladders: Ladder[] | undefined; error: Problem | null; retry: () => void } {
  const offered = useSite((site) => site.games);
  const kits = useLadderKits();
  const { data, error, refetch } = useQuery({
    queryKey: ["ladders", useMe()?.id],
    queryFn: async () => (await ask(api.GET("/api/v1/ladders"))).items,
    // An old answer would offer the rung that has just been beaten.
    gcTime: 0,
  });
  const ladders = data?.flatMap((ladder) => {
    const [game, kit] = [findGame(ladder.game), kits[ladder.game]];
    if (!game || !offered?.includes(game.name)) return [];
    const title = t((kit ?? game).title);
    return { ...ladder, title, Art: game.Art, options: kit?.options, next: nextRung(ladder.beaten) };
  });
  return { ladders, error, retry: refetch };
}

export function matchOn({ game, options }: Ladder, level: Level): NewMatch {
  return { game, options, seats: [{ kind: "me" }, { kind: "computer", level }] };
}

import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { deviceZone } from "../../lib/timeZone";
import { api, ask } from "../../session/client";
import type { Schemas } from "../../session/types";

export type Chart = Schemas["BrushingChart"];
export type Part = Chart["part"];

/** One week of a group's charts, or with no group, of my families' children and my own. It keeps up with changes. */
export function useCharts(group: string | undefined, weeksAgo = 0): UseQueryResult<Chart[]> {
  return useQuery({
    // What starts with "groups" is read again at the push that a change to a chart sends.
    queryKey: ["groups", "brushing", group, weeksAgo],
    async queryFn() {
      const query = { group, weeksAgo, timeZone: deviceZone() };
      return (await ask(api.GET("/api/v1/brushing/charts", { params: { query } }))).items;
    },
    placeholderData: keepPreviousData,
    // A chart that is left open moves on from morning to evening.
    refetchInterval: 5 * 60_000,
  });
}

/** The address of the timer or the chart, for one group if there is one. */
export function addressOf(path: "/brush" | "/brush/chart", group: string | undefined): string {
  return group ? `${path}?${new URLSearchParams({ group })}` : path;
}

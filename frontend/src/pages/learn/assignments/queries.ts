import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, ask } from "../../../session/client";
import { useSite } from "../../../session/site";
import type { Schemas } from "../../../session/types";

export type Assignment = Schemas["MyAssignment"];

export const assignmentsPath = "/learn/assignments";

export const leftOf = ({ items, done }: Assignment): string[] => items.filter((item) => !done.includes(item));

/** What my groups' leaders have set, newest first. For someone in no group it is empty, and nothing is asked. */
export function useMyAssignments(): UseQueryResult<Assignment[]> {
  const inGroup = useSite((site) => site.inGroup) ?? false;
  return useQuery({
    // What starts with "groups" is read again at the push that a leader's change sends.
    queryKey: ["groups", "myAssignments", inGroup],
    queryFn: async () => (inGroup ? (await ask(api.GET("/api/v1/me/assignments"))).items : []),
    // An old answer would offer what has just been done.
    gcTime: 0,
  });
}

/** The address of one of an assignment's items. Its page leads back to the assignments. */
export function pathTo({ id, kind }: Assignment, item: string): string {
  return kind === "lessons" ? `/learn/lessons/${item}?assigned` : `${assignmentsPath}/${id}/${item}`;
}

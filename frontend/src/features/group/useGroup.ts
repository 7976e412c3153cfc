import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { deviceZone } from "../../lib/timeZone";
import { cache, reread } from "../../session/cache";
import { api, ask } from "../../session/client";
import { myGroupsQuery } from "../../session/groups";
import { socket } from "../../session/live";
import type { Schemas } from "../../session/types";

export type Group = Schemas["Group"];
export type Member = Schemas["GroupMember"];

/** What every request about a group has. */
export function inGroup(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

/** A group and its members, kept up to date for as long as the component is mounted. */
export function useGroup(id: string): UseQueryResult<Group> {
  useEffect(() => socket.watch(`group:${id}`), [id]);
  return useQuery({ queryKey: ["groups", id], queryFn: () => ask(api.GET("/api/v1/groups/{id}", inGroup(id))) });
}

/** Shows a group as the answer to a change gave it, and reads my list of groups again. */
export function storeGroup(group: Group): void {
  cache.setQueryData(["groups", group.id], group);
  void reread(...myGroupsQuery.queryKey);
}

/** Makes a group that I lead, in this device's time zone. */
export async function makeGroup(name: string, kind: Group["kind"]): Promise<Group> {
  const group = await ask(api.POST("/api/v1/groups", { body: { name, kind, timeZone: deviceZone() } }));
  storeGroup(group);
  return group;
}

/** Everyone who does not lead. */
export function playersOf({ members }: Group): Member[] {
  return members.filter(({ leader }) => !leader);
}

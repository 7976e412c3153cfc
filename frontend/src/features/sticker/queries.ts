import { queryOptions, useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { useHidden } from "../../lib/useHidden";
import { api, ask } from "../../session/client";
import type { Schemas } from "../../session/types";

export type Sticker = Schemas["Sticker"];

export const isEarned = ({ have, need }: Sticker): boolean => have >= need;

/** Nothing is kept between pages, so no sticker is taken for new on the strength of an old answer. */
export const stickersQuery = queryOptions({
  queryKey: ["stickers"],
  queryFn: async () => (await ask(api.GET("/api/v1/stickers"))).items,
  gcTime: 0,
});

/** Tells the server that I have been shown some new stickers, as soon as this tab is in view. */
export function useMarkShown(stickers: readonly Sticker[]): void {
  const hidden = useHidden();
  const ids = stickers.map(({ id }) => id).join(" ");
  const { mutate } = useMutation({
    mutationFn: (ids: string[]) => ask(api.POST("/api/v1/stickers/seen", { body: { ids }, keepalive: true })),
    retry: (failures, problem) => problem.temporary && failures < 5,
  });
  useEffect(() => {
    if (ids && !hidden) mutate(ids.split(" "));
  }, [ids, hidden, mutate]);
}

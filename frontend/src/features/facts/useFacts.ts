import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useLanguage } from "../../lib/language";
import { api, ask } from "../../session/client";
import type { paths } from "../../session/schema.gen";
import type { Schemas } from "../../session/types";

const refreshMs = 15 * 60_000;

type FactLanguage = NonNullable<NonNullable<paths["/api/v1/facts"]["get"]["parameters"]["query"]>["language"]>;

/** Today's facts. They are read again now and then, since a waiting room's tablet stays open for days. */
export function useFacts(): UseQueryResult<Schemas["Fact"][]> {
  // The tests of server/facts hold every catalogue to having facts.
  const language = useLanguage() as FactLanguage;
  return useQuery({
    queryKey: ["facts", language],
    queryFn: async () => (await ask(api.GET("/api/v1/facts", { params: { query: { language } } }))).items,
    staleTime: refreshMs,
    refetchInterval: refreshMs,
    placeholderData: keepPreviousData,
  });
}

import { useQuery } from "@tanstack/react-query";
import { siteQuery } from "../../api/site";
import type { Site } from "../../api/types";

/** Whom the operator lets in. Until that is known, the pages offer nothing that may be switched off. */
export function useAdmission(): Partial<Pick<Site, "registration" | "guests">> {
  const { data } = useQuery({
    ...siteQuery,
    refetchOnMount: false,
    retryOnMount: false,
    select: ({ registration, guests }) => ({ registration, guests }),
  });
  return data ?? {};
}

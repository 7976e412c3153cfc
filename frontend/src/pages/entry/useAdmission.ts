import { useSite } from "../../api/site";
import type { Site } from "../../api/types";

/** Whom the operator lets in. Until that is known, the pages offer nothing that may be switched off. */
export function useAdmission(): Partial<Pick<Site, "registration" | "guests">> {
  return useSite(({ registration, guests }) => ({ registration, guests })) ?? {};
}

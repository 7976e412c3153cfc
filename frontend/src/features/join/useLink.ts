import { useQuery } from "@tanstack/react-query";
import { api, ask } from "../../session/client";
import { useMe } from "../../session/site";
import { isLoopback } from "../seat/invitation";

interface SiteLink {
  href: string;
  /** It is known to lead every other device nowhere. */
  onlyHere: boolean;
  /** The server has yet to answer, so both may change. */
  pending: boolean;
}

/** A link to give to someone else. A page at localhost asks the server for the address that other devices use. */
export function useLink(path: string): SiteLink {
  const local = isLoopback(location.hostname);
  // The server tells only someone who is logged in.
  const me = useMe();
  const { data, isFetched } = useQuery({
    queryKey: ["address"],
    queryFn: () => ask(api.GET("/api/v1/address")),
    enabled: local && Boolean(me),
    refetchInterval: 10_000,
  });
  const known = isFetched || me === null;
  return {
    href: new URL(path, data?.url ?? document.baseURI).href,
    onlyHere: local && known && !data?.url,
    pending: local && !known,
  };
}

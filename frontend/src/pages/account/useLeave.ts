import { useNavigate } from "../../lib/router";
import { setMe } from "../../session/cache";
import { useMe, useSite } from "../../session/site";

/** Whoever logs in next should land on Play, not on this page. */
export function useLeave(): () => void {
  const navigate = useNavigate();
  const shared = useSite((site) => site.screen);
  const entrance = useMe()?.managed ? "/card" : "/login";
  return () => {
    setMe(null);
    navigate(shared ? "/who" : entrance);
  };
}

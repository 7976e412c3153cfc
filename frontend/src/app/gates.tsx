import { useQuery } from "@tanstack/react-query";
import { Fragment, type ReactElement, type ReactNode, useState } from "react";
import { loginPath } from "../features/account/destination";
import { Pending } from "../features/request/Failure";
import { games } from "../games/registry";
import { t } from "../lib/i18n";
import { Redirect, useLocation, useRoute } from "../lib/router";
import { siteQuery, useAdmission, useMe, useSite } from "../session/site";
import type { GameName } from "../session/types";
import { ButtonLink } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Empty } from "../ui/States";

const WelcomePage = lazy(() => import("../pages/entry/WelcomePage"));

/** Shows its page to someone who is logged in. */
export function RequireLogin({ children }: { children: ReactNode }): ReactElement {
  const me = useMe();
  const preferences = useSite((site) => site.preferences);
  const [hadLogin, setHadLogin] = useState(false);
  if (me && !hadLogin) setHadLogin(true);
  // A page that did not wait for the person's preferences would show somebody else's board first.
  if (me === undefined || (me && !preferences)) return <AwaitSite />;
  return me ? <Fragment key={me.id}>{children}</Fragment> : <LoggedOut hadLogin={hadLogin} />;
}

/**
 * A link to a match or a replay invites a newcomer to be a guest. From anywhere else, or after losing a login, one
 * logs in and comes back. A shared screen asks who is playing, and does not send them to the last player's page.
 */
function LoggedOut({ hadLogin }: { hadLogin: boolean }): ReactElement {
  const { guests } = useAdmission();
  const newcomer = !useSite((site) => site.loggedOut) && !hadLogin;
  const { pathname, search, hash } = useLocation();
  const here = pathname + search + hash;
  const { kind, id } = useRoute("/:kind/:id")[1] ?? {};
  const shared = useSite((site) => site.screen);
  if (shared) return <Redirect replace to={hadLogin ? "/who" : loginPath(here, "/who")} />;
  if (newcomer && guests !== "off" && id && (kind === "match" || kind === "replay")) {
    return <WelcomePage matchId={id} here={here} />;
  }
  return <Redirect replace to={loginPath(here)} />;
}

/** Shows a game's own page where the game is offered. Whoever is on it when the game is switched off may stay. */
export function RequireGame({ name, children }: { name: GameName; children: ReactNode }): ReactNode {
  const offered = useSite((site) => site.games.includes(name));
  const [wasOffered, setWasOffered] = useState(false);
  if (offered && !wasOffered) setWasOffered(true);
  if (wasOffered) return children;
  return (
    <Empty title={t("frame.gameOff.title")} text={t("frame.gameOff.text")} mood="asleep">
      <ButtonLink variant="primary" icon="play" to="/play">
        {t("frame.play")}
      </ButtonLink>
    </Empty>
  );
}

/** The site's own address leads to Play, unless a game has a page for its query. */
export function Home(): ReactElement {
  const query = new URLSearchParams(useLocation().search);
  return <Redirect replace to={games.map((game) => game.pageForQuery?.(query)).find(Boolean) ?? "/play"} />;
}

function AwaitSite(): ReactElement {
  const { error, refetch } = useQuery(siteQuery);
  return <Pending error={error} onRetry={refetch} />;
}

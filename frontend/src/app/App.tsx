import { QueryClientProvider } from "@tanstack/react-query";
import { type ComponentType, type ReactElement, Suspense } from "react";
import { PageTitle } from "../features/page/PageTitle";
import { Boundary } from "../features/request/Boundary";
import { games } from "../games/registry";
import { type MessageKey, t } from "../lib/i18n";
import { useLanguage } from "../lib/language";
import { Route, Router, Switch } from "../lib/router";
import { LoginPage } from "../pages/entry/LoginPage";
import { NotFoundPage } from "../pages/NotFoundPage";
import { PlayPage } from "../pages/play/PlayPage";
import { cache } from "../session/cache";
import { atKiosk } from "../session/client";
import { useMyGroups } from "../session/groups";
import { useLookSettings } from "../session/site";
import type { GameName } from "../session/types";
import { lazy, prefetched } from "../ui/lazy";
import { Frame } from "./Frame";
import { Home, RequireGame, RequireLogin } from "./gates";

const AboutPage = lazy(() => import("../pages/about/AboutPage"));
const AccountPage = lazy(() => import("../pages/account/AccountPage"));
const CardPage = lazy(() => import("../pages/card/CardPage"));
const CardsPage = lazy(() => import("../pages/cards/CardsPage"));
const GroupsPage = lazy(() => import("../pages/groups/GroupsPage"));
const JoinGroupPage = lazy(() => import("../pages/joingroup/JoinGroupPage"));
const GroupPage = lazy(() => import("../pages/group/GroupPage"));
const BrushPage = lazy(() => import("../pages/brush/BrushPage"));
const ChartPage = lazy(() => import("../pages/brush/ChartPage"));
const GuestLoginPage = lazy(() => import("../pages/entry/GuestLoginPage"));
const LearnPages = lazy(() => import("../pages/learn/LearnPages"));
const LinkPage = lazy(() => import("../pages/link/LinkPage"));
const KioskPage = lazy(() => import("../pages/kiosk/KioskPage"));
const RecoverPage = lazy(() => import("../pages/recovery/RecoverPage"));
const AdminPage = lazy(() => import("../pages/admin/AdminPage"));
const ResetPage = lazy(() => import("../pages/reset/ResetPage"));
const SetupPage = lazy(() => import("../pages/setup/SetupPage"));
const ReplayPage = lazy(() => import("../pages/replay/ReplayPage"));
const ScoresPage = lazy(() => import("../pages/scores/ScoresPage"));
const TournamentsPage = lazy(() => import("../pages/tournaments/TournamentsPage"));
const TournamentPage = lazy(() => import("../pages/tournament/TournamentPage"));
const ProjectorPage = lazy(() => import("../pages/projector/ProjectorPage"));
const PrintPage = lazy(() => import("../pages/print/PrintPage"));
const JoinEventPage = lazy(() => import("../pages/joinevent/JoinEventPage"));
const WhoPage = lazy(() => import("../pages/who/WhoPage"));
const RegisterPage = prefetched(() => import("../pages/entry/RegisterPage"));
const MatchPage = prefetched(() => import("../pages/match/MatchPage"));

interface PageRoute {
  path: string;
  Page: ComponentType;
  /** It needs no login. */
  open?: boolean;
  /** A game's screen, around which the frame folds. */
  inGame?: boolean;
  /** For a page that has no heading of its own. */
  title?: MessageKey;
  /** The page starts matches of this game, and is closed where the game is not offered. */
  game?: GameName;
}

/** The first whose path fits is shown. */
const routes: PageRoute[] = [
  { path: "/", Page: Home, open: true },
  { path: "/index.html", Page: Home, open: true },
  { path: "/login", Page: LoginPage, open: true },
  { path: "/login/guest", Page: GuestLoginPage, open: true },
  { path: "/link", Page: LinkPage, open: true },
  { path: "/register", Page: RegisterPage, open: true },
  { path: "/recover", Page: RecoverPage, open: true },
  { path: "/reset", Page: ResetPage, open: true },
  { path: "/setup/:step?", Page: SetupPage, open: true },
  { path: "/who", Page: WhoPage, open: true },
  { path: "/about", Page: AboutPage, open: true },
  { path: "/play", Page: PlayPage },
  { path: "/learn/analysis", Page: LearnPages, open: true, inGame: true },
  { path: "/learn/:list?", Page: LearnPages, open: true },
  { path: "/learn/*", Page: LearnPages, open: true, inGame: true },
  { path: "/scores", Page: ScoresPage },
  { path: "/account", Page: AccountPage },
  { path: "/admin/:tab?", Page: AdminPage },
  { path: "/card", Page: CardPage, open: true },
  { path: "/join-group", Page: JoinGroupPage, open: true },
  { path: "/groups", Page: GroupsPage },
  { path: "/groups/:id/cards", Page: CardsPage },
  { path: "/groups/:id/:tab?", Page: GroupPage },
  { path: "/join-event", Page: JoinEventPage, open: true },
  { path: "/tournaments", Page: TournamentsPage },
  { path: "/tournaments/:id", Page: TournamentPage },
  { path: "/tournaments/:id/print/:what", Page: PrintPage },
  { path: "/brush", Page: BrushPage, inGame: true },
  { path: "/brush/chart", Page: ChartPage },
  { path: "/match/:id", Page: MatchPage, inGame: true },
  { path: "/replay/:id", Page: ReplayPage, inGame: true },
  ...games.flatMap(({ pages = [] }) => pages),
  ...games.flatMap(({ name, title, routes = [] }) =>
    routes.map((route) => ({ ...route, title, game: name, inGame: true })),
  ),
  { path: "*", Page: NotFoundPage, open: true },
];

function Pages(): ReactElement {
  // Other pieces give the sides other names, on any page.
  useLookSettings();
  // So do my groups, to the people in them.
  useMyGroups();
  return (
    <Switch>
      <Route path="/tournaments/:id/projector">
        <Boundary>
          <Suspense>
            <ProjectorPage />
          </Suspense>
        </Boundary>
      </Route>
      {routes.map(({ path, Page, open, inGame, title, game }) => {
        const page = (
          <>
            {title && <PageTitle hidden>{t(title)}</PageTitle>}
            {game ? (
              <RequireGame name={game}>
                <Page />
              </RequireGame>
            ) : (
              <Page />
            )}
          </>
        );
        // Only one route is drawn at a time. They share a key, so that the frame stays mounted from page to page.
        return (
          <Route key="page" path={path}>
            <Frame inGame={inGame}>{open ? page : <RequireLogin>{page}</RequireLogin>}</Frame>
          </Route>
        );
      })}
    </Switch>
  );
}

export function App(): ReactElement {
  // A change of language draws everything again, and keeps every component's state.
  useLanguage();
  if (atKiosk) {
    return (
      <QueryClientProvider client={cache}>
        <Suspense>
          <KioskPage />
        </Suspense>
      </QueryClientProvider>
    );
  }
  return (
    <QueryClientProvider client={cache}>
      <Router base={new URL(document.baseURI).pathname.replace(/\/$/, "")}>
        <Pages />
      </Router>
    </QueryClientProvider>
  );
}

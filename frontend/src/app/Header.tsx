import { type ReactElement, Suspense, useState } from "react";
import { LanguageSwitch } from "../features/page/LanguageSwitch";
import { Logo } from "../features/page/Logo";
import { SoundSwitch } from "../features/sound/SoundSwitch";
import { t } from "../lib/i18n";
import { Link, useLocation } from "../lib/router";
import { useMyGroups } from "../session/groups";
import { useAdmission, useKidMode, useMe, useSite, useSiteName } from "../session/site";
import type { Me } from "../session/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { FactLine } from "./FactLine";
import { NoticeLine } from "./NoticeLine";
import "./Header.css";

const ChangePlayer = lazy(() => import("../features/screen/ChangePlayer"));

export function Header({ onSkip }: { onSkip: () => void }): ReactElement {
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  const siteName = useSiteName();
  const showFacts = useSite((site) => site.showFacts) ?? true;
  const shared = useSite((site) => site.screen);
  return (
    <header className="header">
      <Button className="header-skip" variant="primary" onClick={onSkip}>
        {t("frame.skip")}
      </Button>
      <Link className="header-name" to="/">
        <Logo />
        <bdi>{siteName}</bdi>
      </Link>
      <LoginStatus />
      <NoticeLine />
      <Links />
      {showFacts && <FactLine />}
      <Suspense>{shared && <ChangePlayer />}</Suspense>
      <Button
        className="header-menu"
        variant="quiet"
        icon="menu"
        aria-label={t("frame.menu")}
        aria-haspopup="dialog"
        onClick={() => setMenuOpen(true)}
      />
      <Dialog open={menuOpen} title={siteName} onClose={closeMenu}>
        <LoginStatus onFollow={closeMenu} />
        <Links onFollow={closeMenu} />
        <SoundSwitch />
        <LanguageSwitch />
      </Dialog>
    </header>
  );
}

function LoginStatus({ onFollow }: { onFollow?: () => void }): ReactElement {
  const me = useMe();
  const kidMode = useKidMode();
  const inGroup = useSite((site) => site.inGroup);
  const organiser = useSite((site) => site.organiser);
  const groups = useMyGroups()?.groups;
  const only = groups?.length === 1 ? groups[0] : undefined;
  const { registration } = useAdmission();
  const { pathname, search } = useLocation();
  return (
    <p className="login-status">
      <span key={me?.id}>{me ? nameLine(me, kidMode) : me === null && t("frame.pleaseLogIn")}</span>
      <span className="login-status-links">
        {me && (inGroup || me.managed) && (
          <Link to={only ? `/groups/${only.id}` : "/groups"} onClick={onFollow}>
            {t(only || !groups || me.managed ? "frame.myGroup" : "groups.title")}
          </Link>
        )}
        {/* A group's page has its tournaments, and the line has room for only two links. */}
        {me && organiser && !inGroup && (
          <Link to="/tournaments" onClick={onFollow}>
            {t("tournaments.title")}
          </Link>
        )}
        {me?.admin && (
          <Link to="/admin" onClick={onFollow}>
            {t("frame.admin")}
          </Link>
        )}
      </span>
      {me?.guest && registration && pathname !== "/register" && (
        <Link to={`/register?${new URLSearchParams({ next: pathname + search })}`} onClick={onFollow}>
          {t("frame.register")}
        </Link>
      )}
    </p>
  );
}

function nameLine({ username, nickname }: Me, kidMode: boolean): string {
  return kidMode && nickname !== username
    ? t("frame.shownAs", { name: username, nickname })
    : t("frame.loggedInAs", { name: username });
}

function Links({ onFollow }: { onFollow?: () => void }): ReactElement {
  const me = useMe();
  const { pathname } = useLocation();
  const links = [
    { to: "/play", icon: "play", label: t("frame.play") },
    { to: "/learn", icon: "bulb", label: t("frame.learn") },
    { to: "/scores", icon: "trophy", label: t("frame.scores") },
    { to: "/about", icon: "info", label: t("frame.about") },
    { to: me ? "/account" : "/login", icon: "person", label: me ? t("frame.account") : t("frame.logIn") },
  ] as const;
  return (
    <nav className="links" aria-label={t("frame.pages")}>
      {links.map(({ to, icon, label }) => (
        <Link
          key={to}
          to={to}
          aria-current={`${pathname}/`.startsWith(`${to}/`) ? "page" : undefined}
          onClick={onFollow}
        >
          <Icon name={icon} />
          {label}
        </Link>
      ))}
    </nav>
  );
}

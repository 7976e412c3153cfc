import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { memoryLocation } from "wouter/memory-location";
import { LanguageSwitch } from "../../features/page/LanguageSwitch";
import { Logo } from "../../features/page/Logo";
import { useTitle } from "../../features/page/PageTitle";
import { Boundary } from "../../features/request/Boundary";
import { Outage } from "../../features/request/Outage";
import { GameSlot } from "../../games/GameSlot";
import { games } from "../../games/registry";
import { t } from "../../lib/i18n";
import { borrowLanguage } from "../../lib/language";
import { Router } from "../../lib/router";
import type { Problem } from "../../session/problem";
import { siteQuery, useSite, useSiteName } from "../../session/site";
import { Empty, Loading } from "../../ui/States";
import { Choice } from "./Choice";
import { endGuestOnClose } from "./guest";
import { useResetAfterVisit } from "./useResetAfterVisit";
import { type Offer, Visit, VisitFrame } from "./Visit";
import "./KioskPage.css";

/** Nobody is there to reload the page, so it asks this often whether the site is up and the kiosk on. */
const recheckMs = 30_000;

/** A name with more letters than this is set smaller, to leave the pictures their room. */
const shortName = 12;

const offers: Offer[] = games
  .flatMap((game) => (game.kiosk ? { ...game.kiosk, game } : []))
  .sort((a, b) => a.age - b.age);

/** A link on a game's screen must not lead away from the kiosk, or leave any history. */
const nowhere = memoryLocation({ static: true });

/** The whole page of a shared tablet. */
export default function KioskPage(): ReactElement {
  const { data: site, error, refetch } = useQuery({ ...siteQuery, refetchInterval: recheckMs });
  useTitle("page", ""); // so that the tab follows the site's name
  const [crashes, setCrashes] = useState(0);
  const startOver = (): void => setCrashes(crashes + 1);
  const crashed = (problem: Problem): ReactElement => (
    <VisitFrame onLeave={startOver}>
      <Outage error={problem} onRetry={startOver} />
    </VisitFrame>
  );
  return (
    <Router hook={nowhere.hook}>
      <main className="kiosk">
        <Boundary key={crashes} fallback={crashed}>
          {site && (site.kiosk ? <Kiosk damaged={crashes > 0} /> : <SwitchedOff />)}
          {!site && (error ? <Outage error={error} onRetry={refetch} /> : <Loading />)}
        </Boundary>
      </main>
    </Router>
  );
}

function Kiosk({ damaged }: { damaged: boolean }): ReactElement {
  const [offer, setOffer] = useState<Offer>();
  const [played, setPlayed] = useState(false);
  const goHome = useCallback(() => {
    setOffer(undefined);
    setPlayed(true);
  }, []);
  useWholeScreen();

  useEffect(() => {
    addEventListener("pagehide", endGuestOnClose);
    return () => removeEventListener("pagehide", endGuestOnClose);
  }, []);

  return (
    <>
      {offer ? <Visit offer={offer} onLeave={goHome} /> : <Start {...{ played, damaged }} onPick={setOffer} />}
      <GameSlot name="Overlay" />
    </>
  );
}

interface StartProps {
  played: boolean;
  damaged: boolean;
  onPick: (offer: Offer) => void;
}

function Start({ played, damaged, onPick }: StartProps): ReactElement {
  useResetAfterVisit(played, damaged);
  const siteName = useSiteName();
  const switchedOn = useSite((site) => site.games);
  const shown = offers.filter(({ game }) => switchedOn?.includes(game.name));
  if (shown.length === 0) return <Empty title={t("kiosk.noGamesTitle")} text={t("kiosk.noGamesText")} mood="asleep" />;
  return (
    <div className="kiosk-start">
      <header>
        <Logo />
        <div>
          <h1 data-long={siteName.length > shortName}>
            <bdi>{siteName}</bdi>
          </h1>
          <p>{t("kiosk.pickGame")}</p>
        </div>
        <LanguageSwitch onPick={borrowLanguage} />
      </header>
      <div className="kiosk-choices">
        {shown.map((offer) => (
          <Choice key={offer.game.name} label={t(offer.title)} onPick={() => onPick(offer)}>
            <offer.game.Art />
          </Choice>
        ))}
      </div>
      <div className="kiosk-banner">
        <GameSlot name="Banner" />
      </div>
    </div>
  );
}

function SwitchedOff(): ReactElement {
  return <Empty title={t("kiosk.offTitle")} text={t("kiosk.offText")} mood="asleep" />;
}

/** Fills the screen at each touch, where the browser can, and keeps a long press from opening its menu. */
function useWholeScreen(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("click", fillScreen, options);
    addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);
}

/**
 * In full screen, these take quick taps for typing and stop the game with a warning. There, Add to Home Screen fills
 * the screen instead. An iPad calls itself a Mac, but no Mac has a touch screen.
 */
function isAppleTouchScreen(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPad|iPhone/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 0);
}

function fillScreen(): void {
  if (isAppleTouchScreen() || !document.fullscreenEnabled || document.fullscreenElement) return;
  // The kiosk works as well in a window.
  document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => undefined);
}

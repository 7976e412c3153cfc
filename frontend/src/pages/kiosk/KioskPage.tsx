import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { MemoryRouter } from "react-router";
import { siteName, siteQuery } from "../../api/site";
import { Boundary } from "../../app/Boundary";
import { Cheer } from "../../app/Cheer";
import { LanguageSwitch } from "../../app/LanguageSwitch";
import { borrowLanguage } from "../../ui/language";
import { Mascot } from "../../ui/Mascot";
import { Empty, Pending } from "../../ui/States";
import { TeethCounter } from "../../ui/TeethCounter";
import { Choice } from "./Choice";
import { abandonChild } from "./guest";
import { type Offer, offers } from "./offers";
import { words } from "./strings";
import { useFarewell } from "./useFarewell";
import { useWholeScreen } from "./useWholeScreen";
import { Visit } from "./Visit";
import "./KioskPage.css";

/** The whole page of a shared tablet. The games' screens need a router: this one has no routes and leaves no history. */
export default function KioskPage(): ReactElement {
  const { data: site, error, refetch } = useQuery(siteQuery);
  return (
    <MemoryRouter>
      <main className="kiosk">
        <Boundary>
          {site && (site.kiosk ? <Kiosk /> : <SwitchedOff />)}
          {!site && <Pending error={error} onRetry={refetch} />}
        </Boundary>
      </main>
    </MemoryRouter>
  );
}

function Kiosk(): ReactElement {
  const [offer, setOffer] = useState<Offer>();
  const [played, setPlayed] = useState(false);
  const goHome = useCallback(() => {
    setOffer(undefined);
    setPlayed(true);
  }, []);
  useWholeScreen();

  useEffect(() => {
    addEventListener("pagehide", abandonChild);
    return () => removeEventListener("pagehide", abandonChild);
  }, []);

  return (
    <>
      {offer ? <Visit offer={offer} onLeave={goHome} /> : <Start played={played} onPick={setOffer} />}
      <Cheer />
    </>
  );
}

function Start({ played, onPick }: { played: boolean; onPick: (offer: Offer) => void }): ReactElement {
  useFarewell(played);
  return (
    <div className="kiosk-start">
      <header>
        <Mascot />
        <div>
          <h1>{siteName}</h1>
          <p>{words.pickGame}</p>
        </div>
        <LanguageSwitch onPick={borrowLanguage} />
      </header>
      <div className="kiosk-choices">
        {offers.map((offer) => (
          <Choice key={offer.game.name} label={offer.title} onPick={() => onPick(offer)}>
            <offer.game.Art />
          </Choice>
        ))}
      </div>
      <TeethCounter />
    </div>
  );
}

function SwitchedOff(): ReactElement {
  return (
    <Empty title={words.offTitle} text={words.offText} mood="asleep">
      <code>kiosk: on</code>
      <p>
        {words.offOther} <code>PARLOR_KIOSK=on</code>
      </p>
    </Empty>
  );
}

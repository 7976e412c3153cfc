import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { MemoryRouter } from "react-router";
import { siteName, siteQuery } from "../../api/site";
import { Boundary } from "../../app/Boundary";
import { Cheer } from "../../app/Cheer";
import { LanguageSwitch } from "../../app/LanguageSwitch";
import { Mascot } from "../../ui/Mascot";
import { Empty, Failure, Loading } from "../../ui/States";
import { TeethCounter } from "../../ui/TeethCounter";
import { Choice } from "./Choice";
import { abandonChild, seeChildOut } from "./guest";
import { type Offer, offers } from "./offers";
import { words } from "./strings";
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
          {!site && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
        </Boundary>
      </main>
    </MemoryRouter>
  );
}

function Kiosk(): ReactElement {
  const [offer, setOffer] = useState<Offer>();
  const goHome = useCallback(() => setOffer(undefined), []);
  useWholeScreen();

  // This also sees out whoever was playing when the page was last closed.
  useEffect(() => {
    if (!offer) seeChildOut();
  }, [offer]);
  useEffect(() => {
    addEventListener("pagehide", abandonChild);
    return () => removeEventListener("pagehide", abandonChild);
  }, []);

  return (
    <>
      {offer ? <Visit offer={offer} onLeave={goHome} /> : <Start onPick={setOffer} />}
      <Cheer />
    </>
  );
}

function Start({ onPick }: { onPick: (offer: Offer) => void }): ReactElement {
  return (
    <div className="kiosk-start">
      <header>
        <Mascot />
        <div>
          <h1>{siteName}</h1>
          <p>{words.pickGame}</p>
        </div>
        <LanguageSwitch />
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

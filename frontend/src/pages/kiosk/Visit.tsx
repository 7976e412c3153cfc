import { useMutation } from "@tanstack/react-query";
import {
  type ComponentType,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useState,
} from "react";
import { Outage } from "../../features/request/Outage";
import type { Game, KioskOffer, KioskSoloProps } from "../../games/game";
import { t } from "../../lib/i18n";
import { useMe } from "../../session/site";
import { Icon } from "../../ui/Icon";
import { Mascot } from "../../ui/Mascot";
import { Loading } from "../../ui/States";
import { Duel } from "./Duel";
import { Ending } from "./Ending";
import { startGuest } from "./guest";
import { useIdle, warningMs } from "./useIdle";
import "./Visit.css";

export type Offer = KioskOffer & { game: Game };

/** One child's time at the tablet, from picking a game until the home button or a long silence. */
export function Visit({ offer, onLeave }: { offer: Offer; onLeave: () => void }): ReactElement {
  const { mutate: welcome, isSuccess, error } = useMutation({ mutationFn: startGuest });
  const loginEnded = useMe() === null && isSuccess;
  useEffect(() => welcome(), [welcome]);
  useEffect(() => {
    if (loginEnded) onLeave();
  }, [loginEnded, onLeave]);

  function body(): ReactElement {
    if (error) return <Outage error={error} onRetry={welcome} />;
    if (!isSuccess) return <Loading />;
    return "duel" in offer ? <Duel game={offer.game} rules={offer.duel} /> : <SoloGame Solo={offer.Solo} />;
  }

  return (
    <VisitFrame onLeave={onLeave}>
      <h1 className="visually-hidden">{t(offer.title)}</h1>
      <Suspense fallback={<Loading />}>{body()}</Suspense>
    </VisitFrame>
  );
}

/** The two ways back that every screen but the first has: the home button, and a long silence. */
export function VisitFrame({ onLeave, children }: { onLeave: () => void; children: ReactNode }): ReactElement {
  const { idle, wake } = useIdle(onLeave);
  return (
    <>
      <div className="kiosk-visit" inert={idle}>
        <button type="button" className="kiosk-round kiosk-home" aria-label={t("kiosk.home")} onClick={onLeave}>
          <Icon name="home" />
        </button>
        {children}
      </div>
      {idle && <StillThere onAnswer={wake} />}
    </>
  );
}

/** The whole screen is the answer, and the ring runs down to show how long there is to give it. */
function StillThere({ onAnswer }: { onAnswer: () => void }): ReactElement {
  return (
    <button type="button" className="kiosk-still" ref={(button) => button?.focus()} onClick={onAnswer}>
      <span className="kiosk-doze" style={{ "--left": `${warningMs}ms` } as CSSProperties}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle cx="50" cy="50" r="47" pathLength="1" />
        </svg>
        <Mascot mood="asleep" />
      </span>
      {t("kiosk.stillThere")}
      <span className="kiosk-round kiosk-go">
        <Icon name="play" />
        <span className="visually-hidden">{t("kiosk.keepPlaying")}</span>
      </span>
    </button>
  );
}

function SoloGame({ Solo }: { Solo: ComponentType<KioskSoloProps> }): ReactElement {
  const [round, setRound] = useState(0);
  return (
    <Solo key={round}>
      {(board, text, won) => (
        <>
          <div className="kiosk-players">
            <Mascot mood={won ? "cheering" : "happy"} />
          </div>
          <div className="kiosk-stage">{board}</div>
          {won ? (
            <Ending text={text} won onAgain={() => setRound(round + 1)} />
          ) : (
            <p className="kiosk-ending">{text}</p>
          )}
        </>
      )}
    </Solo>
  );
}

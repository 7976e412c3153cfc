import type { ReactElement } from "react";
import Opponents from "../../features/computer/Opponents";
import { groupKinds } from "../../features/group/kinds";
import { JoinCard } from "../../features/join/JoinCard";
import { games } from "../../games/registry";
import { t } from "../../lib/i18n";
import { useLocation } from "../../lib/router";
import { useSite } from "../../session/site";
import { ButtonLink } from "../../ui/Button";
import { Step } from "./Step";

export function DevicesStep(): ReactElement {
  const kiosk = useSite((site) => site.kiosk);
  const { state } = useLocation<{ purpose?: string }>();
  const kind = groupKinds.find((kind) => kind === state?.purpose);
  return (
    <Step step="devices" title={t("firstRun.devices.title")}>
      <div className="first-run-last">
        <div className="first-run-ways">
          <JoinCard />
          {kind && (
            <ButtonLink variant="primary" icon="card" to={`/groups?kind=${kind}`}>
              {t("firstRun.devices.group", { kind })}
            </ButtonLink>
          )}
          {/* The kiosk is entered only by loading its page. */}
          {kiosk && (
            <ButtonLink variant="primary" icon="smile" to="kiosk">
              {t("entry.toKiosk")}
            </ButtonLink>
          )}
        </div>
        <section className="card first-run-game">
          <FirstGame />
          <ButtonLink icon="play" to="/play">
            {t("firstRun.allGames")}
          </ButtonLink>
        </section>
      </div>
    </Step>
  );
}

/** The first game for two that the site offers, set up as simply as on the kiosk. One tap on a character starts it. */
function FirstGame(): ReactElement | null {
  const offered = useSite((site) => site.games);
  for (const { name, title, kiosk } of games) {
    if (!offered?.includes(name) || !kiosk || !("duel" in kiosk)) continue;
    return (
      <>
        <h2>{t("firstRun.devices.play", { game: t(title) })}</h2>
        <Opponents setup={{ game: name, options: kiosk.duel.options }} />
      </>
    );
  }
  return null;
}

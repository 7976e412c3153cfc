import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import Opponents from "../../features/computer/Opponents";
import { groupKinds } from "../../features/group/kinds";
import { makeGroup } from "../../features/group/useGroup";
import { JoinCard } from "../../features/join/JoinCard";
import { typed } from "../../features/join/network";
import { useLink } from "../../features/join/useLink";
import { games } from "../../games/registry";
import { rich, t } from "../../lib/i18n";
import { useLocation, useNavigate } from "../../lib/router";
import { api, ask } from "../../session/client";
import { useSite } from "../../session/site";
import { Button, ButtonLink } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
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
          {kind === "club" && <ClubWays />}
          {kind && kind !== "club" && (
            <ButtonLink variant="primary" icon="card" to={`/groups?kind=${kind}`}>
              {t("firstRun.devices.group", { kind })}
            </ButtonLink>
          )}
          {/* In a tab of its own, Back cannot lead a child to the administrator's pages. */}
          {kiosk && (
            <ButtonLink variant="primary" icon="smile" to="kiosk" target="_blank">
              {t("entry.toKiosk")}
            </ButtonLink>
          )}
        </div>
        <section className="card first-run-game">
          {kiosk && !kind ? <TabletSteps /> : <FirstGame />}
          <ButtonLink icon="play" to="/play">
            {t("firstRun.allGames")}
          </ButtonLink>
        </section>
      </div>
    </Step>
  );
}

/** A club's site already has the club's name, so its group is made with no more questions. */
function ClubWays(): ReactElement {
  const name = useSite((site) => site.name) ?? "";
  const navigate = useNavigate();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => findOrMakeClub(name),
    onSuccess: ({ id }) => navigate(`/groups/${id}/players`),
  });
  return (
    <>
      <Button variant="primary" icon="card" busy={isPending} onClick={() => mutate()}>
        {t("firstRun.devices.group", { kind: "club" })}
      </Button>
      <ErrorText>{error?.message}</ErrorText>
      <ButtonLink icon="trophy" to="/tournaments">
        {t("tournaments.make.title")}
      </ButtonLink>
    </>
  );
}

/** Coming back to this step makes no second club. */
async function findOrMakeClub(name: string): Promise<{ id: string }> {
  const { groups } = await ask(api.GET("/api/v1/me/groups"));
  return groups.find(({ kind, leads }) => kind === "club" && leads) ?? makeGroup(name, "club");
}

function TabletSteps(): ReactElement {
  const { href, onlyHere, pending } = useLink("kiosk");
  // Until other devices are let in, the tablet has no address to open.
  const address = onlyHere || pending ? "…/kiosk" : typed(href);
  return (
    <>
      <h2>{t("firstRun.tablet.title")}</h2>
      <ol>
        <li>{rich("firstRun.tablet.open", { address, code: (inside) => <code dir="ltr">{inside}</code> })}</li>
        <li>{t("firstRun.tablet.pin")}</li>
        <li>{t("firstRun.tablet.leave")}</li>
      </ol>
    </>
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

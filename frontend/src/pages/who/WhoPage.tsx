import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, useEffect, useState } from "react";
import { destinationOf } from "../../features/account/destination";
import { PageTitle } from "../../features/page/PageTitle";
import { Pending } from "../../features/request/Failure";
import { PinPad } from "../../features/screen/PinPad";
import { PlayerGrid } from "../../features/screen/PlayerGrid";
import { askAgainMs, type Player } from "../../features/screen/queries";
import { games } from "../../games/registry";
import { t } from "../../lib/i18n";
import { Redirect, useLocation } from "../../lib/router";
import { reread, setMe, siteKey } from "../../session/cache";
import { api, ask } from "../../session/client";
import { siteQuery, useMe } from "../../session/site";
import { ButtonLink } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorText } from "../../ui/Field";
import { Empty } from "../../ui/States";
import { GrownUps } from "./GrownUps";
import "./WhoPage.css";

/** Coming here ends the login at once, so that a device which is put down is nobody's. */
export default function WhoPage(): ReactElement {
  const { data: site, error, refetch } = useQuery({ ...siteQuery, refetchOnMount: false });
  const [wasScreen, setWasScreen] = useState(false);
  if (site?.screen && !wasScreen) setWasScreen(true);
  if (!site) return <Pending error={error} onRetry={refetch} />;
  return site.screen ? <Handover groupId={site.screen.groupId} /> : <NoScreen ended={wasScreen} />;
}

function Handover({ groupId }: { groupId: string }): ReactElement {
  const me = useMe();
  const { search } = useLocation();
  const [wasFree, setWasFree] = useState(false);
  if (!me && !wasFree) setWasFree(true);
  if (!me) return <Choice />;
  // Whoever logs in next, in this tab or another, goes on.
  if (wasFree) return <Redirect replace to={me.managed || search ? destinationOf(search) : `/groups/${groupId}`} />;
  return <LogOut />;
}

function LogOut(): ReactElement {
  const { mutate, error } = useMutation({
    async mutationFn() {
      // What cannot be sent now waits in this browser for the player's next turn.
      await Promise.all(games.map((game) => game.outbox?.send()));
      await ask(api.DELETE("/api/v1/session"));
      setMe(null);
    },
  });
  useEffect(() => mutate(), [mutate]);
  return <Pending error={error} onRetry={() => mutate()} />;
}

async function logIn(player: Player, pin?: number[]): Promise<void> {
  setMe(await ask(api.POST("/api/v1/screen/session", { body: { playerId: player.id, pin } })));
}

function Choice(): ReactElement {
  const {
    data: screen,
    error,
    refetch,
  } = useQuery({ queryKey: ["screen"], queryFn: () => ask(api.GET("/api/v1/screen")), refetchInterval: askAgainMs });
  const [asked, setAsked] = useState<Player>();
  const choosing = useMutation({
    mutationFn: (player: Player) => logIn(player),
    onError({ code }, player) {
      if (code === "wrong_pin") setAsked(player); // it was set since the list was read
      void refetch();
    },
  });
  const ended = error?.code === "not_found";
  useEffect(() => {
    if (ended) void reread(...siteKey);
  }, [ended]);

  if (!screen || ended) return <Pending error={ended ? null : error} onRetry={refetch} />;
  return (
    <div className="who">
      <PageTitle>{t("screen.who")}</PageTitle>
      <ErrorText>{choosing.error?.code === "wrong_pin" ? undefined : choosing.error?.message}</ErrorText>
      {screen.players.length === 0 ? (
        <Empty title={t("screen.noPlayers.title")} text={t("screen.noPlayers.text")} mood="asleep" />
      ) : (
        <PlayerGrid
          players={screen.players}
          busy={choosing.isPending}
          onPick={(player) => (player.needsPin ? setAsked(player) : choosing.mutate(player))}
        />
      )}
      <div className="who-foot">
        <p>{t("screen.numberOf", { number: screen.number, group: screen.groupName })}</p>
        <GrownUps groupKind={screen.groupKind} />
      </div>
      <Dialog
        open={asked !== undefined}
        title={t("screen.pin.press", { name: asked?.name ?? "" })}
        onClose={() => setAsked(undefined)}
      >
        {asked && <PinPad picture={asked.picture} send={(pin) => logIn(asked, pin)} />}
      </Dialog>
    </div>
  );
}

function NoScreen({ ended }: { ended: boolean }): ReactElement {
  return (
    <>
      <PageTitle hidden>{t("screen.who")}</PageTitle>
      <Empty title={t(ended ? "screen.none.ended" : "screen.none.title")} text={t("screen.none.text")} mood="asleep">
        <ButtonLink variant="primary" icon="play" to="/play">
          {t("frame.play")}
        </ButtonLink>
      </Empty>
    </>
  );
}

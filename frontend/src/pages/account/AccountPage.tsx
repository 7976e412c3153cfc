import type { ReactElement } from "react";
import { NewCode } from "../../features/account/NewCode";
import { OtherDevice } from "../../features/account/OtherDevice";
import { Blocks } from "../../features/challenge/Blocks";
import { PlayerPicture } from "../../features/group/PlayerPicture";
import { PageTitle } from "../../features/page/PageTitle";
import { DownloadButton } from "../../features/request/DownloadButton";
import { SoundSwitch } from "../../features/sound/SoundSwitch";
import { GameSlot } from "../../games/GameSlot";
import { useTournamentGames } from "../../games/useTournamentGames";
import { t } from "../../lib/i18n";
import { fetchFile } from "../../session/client";
import { useMyGroups } from "../../session/groups";
import { useAdmission, useMe, useNicknameOnly, useSite } from "../../session/site";
import type { Me } from "../../session/types";
import { ButtonLink } from "../../ui/Button";
import { Mascot } from "../../ui/Mascot";
import { ChangePassword } from "./ChangePassword";
import { DeleteAccount } from "./DeleteAccount";
import { LogOut } from "./LogOut";
import { Logins } from "./logins/Logins";
import { useGuestHasOtherLogins } from "./logins/useLogins";
import "./AccountPage.css";

export default function AccountPage(): ReactElement {
  const me = useMe();
  const username = me?.username ?? "";
  const hasOtherLogins = useGuestHasOtherLogins();
  return (
    <>
      <PageTitle>{t("account.title")}</PageTitle>
      <div className="account">
        <section className="card">
          <div className="account-hello">
            {me?.managed ? <MyPicture /> : <Mascot />}
            <h2>{t("account.hello", { name: username })}</h2>
          </div>
          <SoundSwitch />
          <OtherDevice />
          <LogOut />
        </section>
        <Groups />
        {!me?.guest && !me?.managed && <Tournaments />}
        <GameSlot name="Preferences" />
        <Blocks />
        {me?.guest || me?.managed ? (
          <>
            {me.guest ? <GuestAccount /> : <ManagedAccount me={me} />}
            {hasOtherLogins && <Logins />}
            <MyData />
          </>
        ) : (
          <>
            <ChangePassword username={username} />
            <NewCode />
            <Logins />
            <MyData />
            <DeleteAccount />
          </>
        )}
      </div>
    </>
  );
}

function MyPicture(): ReactElement {
  const picture = useMyGroups()?.groups[0]?.picture;
  return <div className="account-picture">{picture !== undefined && <PlayerPicture picture={picture} />}</div>;
}

function Groups(): ReactElement | null {
  if (!useSite((site) => site.mayMakeGroup)) return null;
  return (
    <section className="card">
      <h2>{t("groups.make.title")}</h2>
      <p>{t("groups.make.text")}</p>
      <ButtonLink icon="next" to="/groups">
        {t("account.groups")}
      </ButtonLink>
    </section>
  );
}

function Tournaments(): ReactElement | null {
  if (useTournamentGames().length === 0) return null;
  return (
    <section className="card">
      <h2>{t("tournaments.title")}</h2>
      <p>{t("tournaments.text")}</p>
      <ButtonLink icon="trophy" to="/tournaments">
        {t("tournaments.go")}
      </ButtonLink>
    </section>
  );
}

/** Tells a guest how long they last, and invites them to stay. */
function GuestAccount(): ReactElement {
  const { registration } = useAdmission();
  return (
    <section className="card">
      <h2>{t("account.guest.title")}</h2>
      <p>{t("account.guest.text")}</p>
      {registration && (
        <>
          <p>{t("account.guest.invitation")}</p>
          <ButtonLink variant="primary" icon="star" to="/register">
            {t("account.guest.register")}
          </ButtonLink>
        </>
      )}
      <ButtonLink to="/login/guest">{t("entry.guestLogin.link")}</ButtonLink>
    </section>
  );
}

/** Tells a group's player why there is no password here, and what others call them. */
function ManagedAccount({ me }: { me: Me }): ReactElement {
  const nicknameOnly = useNicknameOnly();
  return (
    <section className="card">
      <h2>{t("account.managed.title")}</h2>
      <p>{t("account.managed.text")}</p>
      {nicknameOnly && <p>{t("account.managed.nickname", { nickname: me.nickname })}</p>}
    </section>
  );
}

async function archive(): Promise<File> {
  return new File([await fetchFile("api/v1/me/archive")], t("account.data.fileName"), { type: "application/zip" });
}

function MyData(): ReactElement {
  return (
    <section className="card">
      <h2>{t("account.data.title")}</h2>
      <p>{t("account.data.text")}</p>
      <DownloadButton file={archive}>{t("account.data.action")}</DownloadButton>
    </section>
  );
}

import type { ReactElement } from "react";
import { useMe } from "../../api/site";
import { PageTitle } from "../../app/PageTitle";
import { Mascot } from "../../ui/Mascot";
import { SoundSwitch } from "../../ui/SoundSwitch";
import { NewCode } from "../recovery/NewCode";
import { ChangePassword } from "./ChangePassword";
import { DeleteAccount } from "./DeleteAccount";
import { MyData } from "./data/MyData";
import { GuestAccount } from "./GuestAccount";
import { LogOut } from "./LogOut";
import { Logins } from "./logins/Logins";
import { words } from "./strings";
import "./AccountPage.css";

export default function AccountPage(): ReactElement {
  const me = useMe();
  const username = me?.username ?? "";
  return (
    <>
      <PageTitle>{words.title}</PageTitle>
      <div className="account">
        <section className="card">
          <div className="account-hello">
            <Mascot />
            <h2>{words.hello(username)}</h2>
          </div>
          <SoundSwitch />
          <LogOut />
        </section>
        {me?.guest ? (
          <>
            <GuestAccount />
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

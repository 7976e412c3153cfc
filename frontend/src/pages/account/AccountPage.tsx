import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import { setMe } from "../../api/cache";
import { api, ask } from "../../api/client";
import { useMe } from "../../api/site";
import { PageTitle } from "../../app/PageTitle";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Complaint, Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Mascot } from "../../ui/Mascot";
import { SoundSwitch } from "../../ui/SoundSwitch";
import { useConfirm } from "../../ui/useConfirm";
import { NewCode } from "../recovery/NewCode";
import { MyData } from "./data/MyData";
import { forgetAccount } from "./forget";
import { GuestAccount } from "./GuestAccount";
import { Logins } from "./logins/Logins";
import { rereadLogins } from "./logins/useLogins";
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

/** Whoever logs in next should land on Play, not on this page. */
function useLeave(): () => void {
  const navigate = useNavigate();
  return () => {
    setMe(null);
    navigate("/login");
  };
}

function LogOut(): ReactElement {
  const me = useMe();
  const leave = useLeave();
  const { confirm, dialog } = useConfirm();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => ask(api.DELETE("/api/v1/session")),
    onSuccess: () => {
      if (me?.guest) forgetAccount(me.id);
      leave();
    },
  });

  async function logOut(): Promise<void> {
    if (!me?.guest || (await confirm({ ...words.guest.logOut, danger: true }))) mutate();
  }

  return (
    <>
      <Complaint>{error?.message}</Complaint>
      <Button busy={isPending} onClick={logOut}>
        {words.logOut}
      </Button>
      {dialog}
    </>
  );
}

function ChangePassword({ username }: { username: string }): ReactElement {
  const [changed, setChanged] = useState(false);

  async function change(body: { oldPassword: string; password: string }): Promise<void> {
    setChanged(false);
    await ask(api.PUT("/api/v1/me/password", { body }));
    setChanged(true);
    void rereadLogins();
  }

  return (
    <section className="card account-password">
      <h2>{words.changePassword}</h2>
      <Form names={["oldPassword", "password"]} send={change} action={words.changePassword}>
        {(errors) => (
          <>
            {/* Tells a password manager whose password this is. */}
            <input hidden readOnly autoComplete="username" value={username} />
            <Field
              name="oldPassword"
              type="password"
              autoComplete="current-password"
              label={words.oldPassword}
              error={errors.oldPassword}
            />
            <Field
              name="password"
              type="password"
              autoComplete="new-password"
              label={words.newPassword}
              hint={words.newPasswordHint}
              error={errors.password}
            />
          </>
        )}
      </Form>
      <p className="account-changed" role="status">
        {changed && words.changed}
      </p>
    </section>
  );
}

function DeleteAccount(): ReactElement {
  const [asking, setAsking] = useState(false);
  const me = useMe();
  const leave = useLeave();

  async function remove(body: { password: string }): Promise<void> {
    await ask(api.DELETE("/api/v1/me", { body }));
    if (me) forgetAccount(me.id);
    leave();
  }

  return (
    <section className="card">
      <h2>{words.leaving}</h2>
      <Button variant="danger" icon="trash" onClick={() => setAsking(true)}>
        {words.deleteAccount}
      </Button>
      <Dialog open={asking} title={words.deleteAccount} onClose={() => setAsking(false)}>
        <p>{words.deleteWarning}</p>
        <Form names={["password"]} send={remove} action={words.deleteForGood} danger>
          {(errors) => (
            <Field
              name="password"
              type="password"
              autoComplete="current-password"
              label={words.password}
              hint={words.deleteHint}
              error={errors.password}
            />
          )}
        </Form>
      </Dialog>
    </section>
  );
}

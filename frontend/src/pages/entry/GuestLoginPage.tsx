import type { ReactElement } from "react";
import { destinationOf, loginPath } from "../../features/account/destination";
import { EntryLayout } from "../../features/account/EntryLayout";
import { forgetAccount } from "../../features/account/forget";
import { Form } from "../../features/request/Form";
import { t } from "../../lib/i18n";
import { Redirect, useLocation } from "../../lib/router";
import { setMe } from "../../session/cache";
import { api, ask } from "../../session/client";
import { useMe } from "../../session/site";
import type { Schemas } from "../../session/types";
import { ButtonLink } from "../../ui/Button";
import { CredentialFields, credentialNames } from "./LoginPage";

/** Where a guest logs in to an account that they have, which takes their games along. */
export default function GuestLoginPage(): ReactElement {
  const destination = destinationOf(useLocation().search);
  const me = useMe();
  if (!me?.guest) return <Redirect replace to={me ? destination : loginPath(destination)} />;
  const guestId = me.id;

  async function logIn(body: Schemas["Credentials"]): Promise<void> {
    setMe(await ask(api.POST("/api/v1/me/merge", { body })));
    forgetAccount(guestId);
  }

  return (
    <EntryLayout title={t("entry.login.title")}>
      <p className="entry-text">{t("entry.guestLogin.keeps", { guest: me.username })}</p>
      <Form names={credentialNames} send={logIn} action={t("entry.login.action")}>
        {(errors) => <CredentialFields errors={errors} />}
      </Form>
      <ButtonLink variant="quiet" to={destination}>
        {t("link.stay", { name: me.username })}
      </ButtonLink>
    </EntryLayout>
  );
}

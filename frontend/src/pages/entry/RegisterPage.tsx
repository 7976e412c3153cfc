import type { ReactElement } from "react";
import { destinationOf } from "../../features/account/destination";
import { EntryLayout, OtherWay } from "../../features/account/EntryLayout";
import { setMeWithCode } from "../../features/account/freshCode";
import { Form } from "../../features/request/Form";
import { t } from "../../lib/i18n";
import { Redirect, useLocation } from "../../lib/router";
import { api, ask } from "../../session/client";
import { useAdmission, useKidMode, useMe } from "../../session/site";
import type { Schemas } from "../../session/types";
import { Field } from "../../ui/Field";
import { credentialNames, nameInput, passwordInput } from "./LoginPage";

async function register(body: Schemas["Credentials"]): Promise<void> {
  setMeWithCode(await ask(api.POST("/api/v1/accounts", { body })));
}

export default function RegisterPage(): ReactElement {
  const { search } = useLocation();
  const { registration } = useAdmission();
  const me = useMe();
  const nameHint = useKidMode() ? t("entry.privateNameHint") : t("entry.nameHint");
  if (me && !me.guest) return <Redirect replace to={destinationOf(search)} />;
  const toLogin = (
    <OtherWay
      text={t("entry.toLogin.text")}
      link={t("entry.toLogin.link")}
      to={`/login${me ? "/guest" : ""}${search}`}
    />
  );
  if (registration === false) {
    return (
      <EntryLayout title={t("entry.closed.title")}>
        <p className="entry-text">{t("entry.closed.text")}</p>
        {toLogin}
      </EntryLayout>
    );
  }
  return (
    <EntryLayout title={t("entry.register.title")}>
      {me && <p className="entry-text">{t("entry.register.keeps", { guest: me.username })}</p>}
      <Form names={credentialNames} send={register} action={t("entry.register.action")}>
        {(errors) => (
          <>
            <Field {...nameInput} label={t("entry.name")} hint={nameHint} error={errors.username} />
            <Field
              {...passwordInput}
              label={t("entry.password")}
              hint={t("entry.passwordHint")}
              autoComplete="new-password"
              error={errors.password}
            />
          </>
        )}
      </Form>
      {toLogin}
    </EntryLayout>
  );
}

import type { ReactElement } from "react";
import { destinationOf } from "../../features/account/destination";
import { EntryLayout, OtherWay } from "../../features/account/EntryLayout";
import { Form } from "../../features/request/Form";
import { t } from "../../lib/i18n";
import { Link, Redirect, useLocation } from "../../lib/router";
import { setMe } from "../../session/cache";
import { api, ask } from "../../session/client";
import { useAdmission, useKidMode, useMe, useSite } from "../../session/site";
import type { Schemas } from "../../session/types";
import { Button, ButtonLink } from "../../ui/Button";
import { ErrorText, Field } from "../../ui/Field";
import { useBecomeGuest } from "./useBecomeGuest";
import { WhyLoggedOut } from "./WhyLoggedOut";

export const credentialNames = ["username", "password"] as const;

export const nameInput = {
  name: "username",
  autoComplete: "username",
  autoCapitalize: "none",
  spellCheck: false,
  required: true,
};
export const passwordInput = { name: "password", type: "password", required: true };

async function logIn(body: Schemas["Credentials"]): Promise<void> {
  setMe(await ask(api.POST("/api/v1/session", { body })));
}

export function LoginPage(): ReactElement {
  const { search } = useLocation();
  const { registration, guests } = useAdmission();
  const kiosk = useSite((site) => site.kiosk);
  const reason = useSite((site) => site.loggedOut);
  const kidMode = useKidMode();
  if (useMe()) return <Redirect replace to={destinationOf(search)} />;
  const withCard = (
    <ButtonLink icon="card" to={`/card${search}`}>
      {t("entry.withCard")}
    </ButtonLink>
  );
  return (
    <EntryLayout title={t("entry.login.title")}>
      {reason && <WhyLoggedOut reason={reason} />}
      {/* A child would not look for it under the form. */}
      {kidMode && withCard}
      <Form names={credentialNames} send={logIn} action={t("entry.login.action")}>
        {(errors) => <CredentialFields errors={errors} />}
      </Form>
      {registration && (
        <OtherWay text={t("entry.toRegister.text")} link={t("entry.toRegister.link")} to={`/register${search}`} />
      )}
      {/* In a tab of its own, Back cannot lead a child to this form. */}
      {kiosk && (
        <ButtonLink icon="smile" to="kiosk" target="_blank">
          {t("entry.toKiosk")}
        </ButtonLink>
      )}
      {guests === "on" && !reason && <PlayAsGuest />}
      {!kidMode && withCard}
      <Link className="entry-forgot" to={`/recover${search}`}>
        {t("entry.login.forgot")}
      </Link>
    </EntryLayout>
  );
}

export function CredentialFields({ errors }: { errors: Partial<Schemas["Credentials"]> }): ReactElement {
  return (
    <>
      <Field {...nameInput} label={t("entry.name")} error={errors.username} />
      <Field {...passwordInput} label={t("entry.password")} autoComplete="current-password" error={errors.password} />
    </>
  );
}

function PlayAsGuest(): ReactElement {
  const { mutate, error, isPending } = useBecomeGuest();
  return (
    <>
      <ErrorText>{error?.message}</ErrorText>
      <Button icon="play" busy={isPending} onClick={() => mutate()}>
        {t("entry.playAsGuest")}
      </Button>
    </>
  );
}

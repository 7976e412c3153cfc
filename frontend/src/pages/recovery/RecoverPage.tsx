import type { ReactElement } from "react";
import { destinationOf } from "../../features/account/destination";
import { EntryLayout, OtherWay } from "../../features/account/EntryLayout";
import { UsernameField } from "../../features/account/fields";
import { setMeWithCode } from "../../features/account/freshCode";
import { Form } from "../../features/request/Form";
import { t } from "../../lib/i18n";
import { Redirect, useLocation } from "../../lib/router";
import { api, ask } from "../../session/client";
import { asProblem, Problem } from "../../session/problem";
import { useMe } from "../../session/site";
import { Field } from "../../ui/Field";

async function recover(body: { username: string; code: string; password: string }): Promise<void> {
  try {
    setMeWithCode(await ask(api.POST("/api/v1/recovery", { body })));
  } catch (error) {
    if (asProblem(error).code !== "wrong_credentials") throw error;
    throw new Problem("wrong_credentials", { code: () => t("recovery.recover.wrong") });
  }
}

export default function RecoverPage(): ReactElement {
  const { search } = useLocation();
  if (useMe()) return <Redirect replace to={destinationOf(search)} />;
  return (
    <EntryLayout title={t("recovery.recover.title")}>
      <Form names={["username", "code", "password"]} send={recover} action={t("recovery.recover.action")}>
        {(errors) => (
          <>
            <UsernameField label={t("recovery.recover.name")} error={errors.username} />
            <Field
              name="code"
              autoComplete="one-time-code"
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              label={t("recovery.code")}
              hint={t("recovery.recover.codeHint")}
              error={errors.code}
            />
            <Field
              name="password"
              type="password"
              autoComplete="new-password"
              label={t("recovery.recover.password")}
              hint={t("recovery.recover.passwordHint")}
              error={errors.password}
            />
          </>
        )}
      </Form>
      <p className="entry-text">{t("recovery.recover.noCode")}</p>
      <OtherWay
        text={t("recovery.recover.toLogin.text")}
        link={t("recovery.recover.toLogin.link")}
        to={`/login${search}`}
      />
    </EntryLayout>
  );
}

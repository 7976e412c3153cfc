import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { EntryLayout, OtherWay } from "../../features/account/EntryLayout";
import { UsernameField } from "../../features/account/fields";
import { setMeWithCode } from "../../features/account/freshCode";
import { Pending } from "../../features/request/Failure";
import { Form } from "../../features/request/Form";
import { t } from "../../lib/i18n";
import { useLocation, useNavigate } from "../../lib/router";
import { api, ask } from "../../session/client";
import { useKidMode, useMe } from "../../session/site";
import { Field } from "../../ui/Field";

/** Where an administrator's link leads, and the card of a player whom a group has released. Its token is the fragment, which stays out of logs and Referer. */
export default function ResetPage(): ReactElement {
  // A card's code may have been typed with spaces.
  const token = useLocation().hash.slice(1).replaceAll("%20", "");
  const { data, error, refetch } = useQuery({
    queryKey: ["reset", token],
    queryFn: () => ask(api.POST("/api/v1/reset/check", { body: { token } })),
    gcTime: 0,
  });
  if (error?.code === "link_expired" || error?.code === "invalid") {
    return (
      <EntryLayout title={t("reset.spent.title")}>
        <p className="entry-text">{t("reset.spent.text")}</p>
        <OtherWay text={t("reset.toLogin.text")} link={t("reset.toLogin.link")} to="/login" />
      </EntryLayout>
    );
  }
  if (!data) return <Pending error={error} onRetry={refetch} />;
  return <ChoosePassword token={token} {...data} />;
}

interface ChoosePasswordProps {
  token: string;
  username: string;
  /** The name is only a nickname so far, and may be changed. */
  unnamed?: boolean;
}

function ChoosePassword({ token, username, unnamed }: ChoosePasswordProps): ReactElement {
  const me = useMe();
  const kidMode = useKidMode();
  const navigate = useNavigate();

  async function reset(values: { username: string; password: string }): Promise<void> {
    setMeWithCode(await ask(api.POST("/api/v1/reset", { body: { token, ...values } })));
    navigate("/play", { replace: true });
  }

  return (
    <EntryLayout title={unnamed ? t("reset.own.title") : t("reset.title")}>
      <p className="entry-text">{unnamed ? t("reset.own.text") : t("reset.whose", { name: username })}</p>
      {me && me.username !== username && <p className="entry-text">{t("reset.replaces", { name: me.username })}</p>}
      <Form names={["username", "password"]} send={reset} action={t("reset.action")}>
        {(errors) => (
          <>
            {unnamed ? (
              <UsernameField
                defaultValue={username}
                label={t("entry.name")}
                hint={kidMode ? t("entry.privateNameHint") : t("entry.nameHint")}
                error={errors.username}
              />
            ) : (
              // Tells a password manager whose password this is.
              <input hidden readOnly name="username" autoComplete="username" value={username} />
            )}
            <Field
              name="password"
              type="password"
              autoComplete="new-password"
              label={t("reset.password")}
              hint={t("reset.hint")}
              error={errors.password}
            />
          </>
        )}
      </Form>
    </EntryLayout>
  );
}

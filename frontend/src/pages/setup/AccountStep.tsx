import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import CodePanel from "../../features/account/CodePanel";
import { EntryLayout, OtherWay } from "../../features/account/EntryLayout";
import { UsernameField } from "../../features/account/fields";
import { setMeWithCode, useFreshCode } from "../../features/account/freshCode";
import { Pending } from "../../features/request/Failure";
import { Form } from "../../features/request/Form";
import { rich, t } from "../../lib/i18n";
import { useLocation, useNavigate } from "../../lib/router";
import { reread, setMe } from "../../session/cache";
import { api, ask } from "../../session/client";
import { useMe } from "../../session/site";
import type { Me, Schemas } from "../../session/types";
import { Button, ButtonLink } from "../../ui/Button";
import { ErrorText, Field } from "../../ui/Field";
import { Mascot } from "../../ui/Mascot";
import { Progress, Step } from "./Step";

/** Where the printed link leads. Its token is the fragment, which stays out of logs and Referer. */
export function AccountStep(): ReactElement {
  const token = useLocation().hash.slice(1);
  const me = useMe();
  return me?.admin ? <Claimed me={me} /> : <CheckLink token={token} />;
}

function CheckLink({ token }: { token: string }): ReactElement {
  const me = useMe();
  const { data, error, refetch } = useQuery({
    queryKey: ["setup", token],
    queryFn: () => ask(api.POST("/api/v1/setup/check", { body: { token } })).then(() => true),
    gcTime: 0,
  });
  if (error?.code === "already_set_up") {
    return (
      <EntryLayout title={t("firstRun.used.title")}>
        <p className="entry-text">{t("firstRun.used.text")}</p>
        {me ? (
          <ButtonLink variant="primary" icon="play" to="/play">
            {t("firstRun.allGames")}
          </ButtonLink>
        ) : (
          <OtherWay text={t("firstRun.used.yours")} link={t("entry.toLogin.link")} to="/login?next=/setup" />
        )}
      </EntryLayout>
    );
  }
  if (error?.code === "link_expired") {
    return (
      <EntryLayout title={t("firstRun.wrong.title")}>
        <p className="entry-text">{t("firstRun.wrong.text")}</p>
        <p className="entry-text">{rich("firstRun.wrong.again", { b: (inside) => <strong>{inside}</strong> })}</p>
      </EntryLayout>
    );
  }
  return data ? <Claim token={token} /> : <Pending error={error} onRetry={refetch} />;
}

/** Makes the administrator: a new account if there are credentials, or else whoever is logged in. */
async function claim(token: string, account?: Schemas["Credentials"]): Promise<void> {
  try {
    const { recoveryCode, ...me } = await ask(api.POST("/api/v1/setup", { body: { token, ...account } }));
    if (recoveryCode) setMeWithCode({ ...me, recoveryCode });
    else setMe(me);
  } catch (error) {
    // Another tab may have used the link, or the claim may have counted though its answer was lost.
    void reread("site");
    void reread("setup");
    throw error;
  }
}

async function logInAndClaim(token: string, body: Schemas["Credentials"]): Promise<void> {
  await ask(api.POST("/api/v1/session", { body }));
  await claim(token);
}

function Claim({ token }: { token: string }): ReactElement {
  const me = useMe();
  const [chosen, choose] = useState<"new" | "login">();
  const asMe = useMutation({ mutationFn: () => claim(token) });

  let way: ReactNode;
  if (me && !me.guest && !chosen) {
    way = (
      <>
        <ErrorText>{asMe.error?.message}</ErrorText>
        <Button variant="primary" icon="crown" busy={asMe.isPending} onClick={() => asMe.mutate()}>
          {t("firstRun.account.asMe", { name: me.username })}
        </Button>
        <Button variant="quiet" onClick={() => choose("new")}>
          {t("firstRun.account.another")}
        </Button>
      </>
    );
  } else {
    const isNew = chosen !== "login";
    way = (
      <>
        <Credentials key={String(isNew)} isNew={isNew} send={(body) => (isNew ? claim : logInAndClaim)(token, body)} />
        <Button variant="quiet" onClick={() => choose(isNew ? "login" : "new")}>
          {t(isNew ? "firstRun.account.haveOne" : "firstRun.account.makeOne")}
        </Button>
      </>
    );
  }
  return (
    <div className="first-run">
      <Progress step="account" />
      <EntryLayout title={t("firstRun.account.title")}>
        <p className="entry-text">{t("firstRun.account.text")}</p>
        {way}
      </EntryLayout>
    </div>
  );
}

interface CredentialsProps {
  isNew: boolean;
  send: (body: Schemas["Credentials"]) => Promise<void>;
}

function Credentials({ isNew, send }: CredentialsProps): ReactElement {
  return (
    <Form
      names={["username", "password"]}
      send={send}
      action={t(isNew ? "entry.register.action" : "entry.login.action")}
    >
      {(errors) => (
        <>
          <UsernameField label={t("entry.name")} error={errors.username} />
          <Field
            name="password"
            type="password"
            autoComplete={isNew ? "new-password" : "current-password"}
            label={t("entry.password")}
            hint={isNew ? t("entry.passwordHint") : undefined}
            error={errors.password}
          />
        </>
      )}
    </Form>
  );
}

function Claimed({ me }: { me: Me }): ReactElement {
  const code = useFreshCode();
  const navigate = useNavigate();
  const { hash } = useLocation();

  useEffect(() => {
    if (hash) navigate("/setup", { replace: true });
  }, [hash, navigate]);

  return (
    <Step step="account" title={t("firstRun.claimed.title", { name: me.username })}>
      <Mascot mood="cheering" />
      {code ? (
        <CodePanel me={me} code={code} onSaved={() => navigate("/setup/purpose")} />
      ) : (
        <ButtonLink className="first-run-go" variant="primary" icon="next" to="/setup/purpose">
          {t("firstRun.next")}
        </ButtonLink>
      )}
    </Step>
  );
}

import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { destinationOf } from "../../features/account/destination";
import { CodeField } from "../../features/account/fields";
import { PlayerPicture } from "../../features/group/PlayerPicture";
import { PageTitle } from "../../features/page/PageTitle";
import { Form } from "../../features/request/Form";
import { t } from "../../lib/i18n";
import { Link, useLocation, useNavigate } from "../../lib/router";
import { setMe } from "../../session/cache";
import { api, ask } from "../../session/client";
import { useMyGroups } from "../../session/groups";
import { asProblem, Problem } from "../../session/problem";
import { useMe } from "../../session/site";
import type { Me } from "../../session/types";
import { Button, ButtonLink } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { Loading } from "../../ui/States";
import "./CardPage.css";

/** Where a card's QR code leads, with its code as the fragment, which stays out of logs. Without one, the code is typed. */
export default function CardPage(): ReactElement {
  const { hash, state } = useLocation<{ welcome?: boolean }>();
  const me = useMe();
  return (
    <div className="card card-entry">
      {hash ? <Scanned key={hash} code={hash.slice(1)} /> : state?.welcome && me ? <Welcome me={me} /> : <Typed />}
    </div>
  );
}

/** The code leaves the address, so that the next child at this device does not find it by going back. */
function useLogIn(): (code: string) => Promise<void> {
  const { search } = useLocation();
  const navigate = useNavigate();
  return async (code) => {
    try {
      setMe(await ask(api.POST("/api/v1/session", { body: { code } })));
      navigate(`/card${search}`, { replace: true, state: { welcome: true } });
    } catch (error) {
      if (asProblem(error).code !== "card_released") throw error;
      const parts = code
        .toUpperCase()
        .replace(/[^A-Z0-9]/g, "")
        .match(/.{1,3}/g);
      navigate(`/reset#${parts?.join("-")}`, { replace: true });
    }
  };
}

function Typed(): ReactElement {
  const me = useMe();
  const { search } = useLocation();
  const logIn = useLogIn();

  async function send({ code }: { code: string }): Promise<void> {
    await logIn(code).catch((error: unknown) => {
      if (asProblem(error).code !== "wrong_card") throw error;
      throw new Problem("wrong_card", { code: () => t("problem.wrong_card") });
    });
  }

  return (
    <>
      <CardArt />
      <PageTitle>{t("card.title")}</PageTitle>
      <Form names={["code"]} send={send} action={t("card.go")}>
        {(errors) => (
          <CodeField
            label={t("card.label")}
            hint={me ? t("card.replaces", { name: me.username, guest: me.guest }) : t("card.hint")}
            error={errors.code}
          />
        )}
      </Form>
      {!me && (
        <Link className="entry-forgot" to={`/login${search}`}>
          {t("card.toLogin")}
        </Link>
      )}
    </>
  );
}

/** A card logs in at once, also after another card. Anyone else is asked before they are logged out. */
function Scanned({ code }: { code: string }): ReactElement {
  const me = useMe();
  const [inTheWay] = useState(me && !me.managed ? me : undefined);
  const logIn = useLogIn();
  const { mutate, error, isPending } = useMutation({ mutationFn: () => logIn(code) });
  const tried = useRef(false);
  useEffect(() => {
    if (!inTheWay && !tried.current) mutate();
    tried.current = true;
  }, [inTheWay, mutate]);

  if (error?.code === "wrong_card" || error?.code === "invalid") {
    return (
      <>
        <CardArt />
        <PageTitle>{t("card.old.title")}</PageTitle>
        <p>{t("card.old.text")}</p>
        <ButtonLink to="/card">{t("card.title")}</ButtonLink>
      </>
    );
  }
  if (!inTheWay && !error) return <Loading />;
  return (
    <>
      <CardArt />
      <PageTitle>{t("card.ask")}</PageTitle>
      {inTheWay && <p>{t("card.replaces", { name: inTheWay.username, guest: inTheWay.guest })}</p>}
      <ErrorText>{error?.message}</ErrorText>
      <Button variant="primary" busy={isPending} onClick={() => mutate()}>
        {t(error ? "kit.tryAgain" : "card.use")}
      </Button>
      {inTheWay && <ButtonLink to="/play">{t("card.stay", { name: inTheWay.username })}</ButtonLink>}
    </>
  );
}

/** A child who cannot read sees from the picture that it was their own card. */
function Welcome({ me }: { me: Me }): ReactElement {
  const { search } = useLocation();
  const picture = useMyGroups()?.groups[0]?.picture;
  return (
    <>
      <div className="card-welcome">{picture !== undefined && <PlayerPicture picture={picture} named />}</div>
      <PageTitle>{t("account.hello", { name: me.username })}</PageTitle>
      <ButtonLink variant="primary" icon="play" to={destinationOf(search)} data-focus-home>
        {t("frame.play")}
      </ButtonLink>
    </>
  );
}

/** A card, with an arrow at the place where its code is. */
function CardArt(): ReactElement {
  return (
    <svg className="card-art" viewBox="0 0 220 112" strokeLinecap="round" strokeLinejoin="round" aria-hidden="true">
      <g transform="rotate(-4 120 56)" fill="none" stroke="var(--plum)" strokeWidth="3">
        <rect x="42" y="9" width="164" height="92" rx="12" fill="var(--enamel)" />
        <svg x="52" y="18" width="42" height="42" aria-hidden="true">
          <PlayerPicture picture={2} />
        </svg>
        <path d="M103 33h26M103 45h16" stroke="var(--toy-gray)" strokeWidth="6" />
        <path d="M148 22h13v13h-13zM181 22h13v13h-13zM148 55h13v13h-13z" strokeWidth="4" />
        <path d="M171 22v6m0 9v8h-10m-13 0h4m29 0h13m-23 10v13m10-13h6v7m7 6h-13" strokeWidth="4" />
        <rect x="52" y="68" width="86" height="23" rx="7" fill="var(--sunny)" stroke="var(--honey)" />
        <path d="M62 79.5h.1m7 0h.1m7 0h.1m11.5 0h.1m7 0h.1m7 0h.1m11.5 0h.1m7 0h.1m7 0h.1" strokeWidth="5" />
        <path d="M8 80h26m-11-11 12 11-12 11" stroke="var(--accent)" strokeWidth="7" />
      </g>
    </svg>
  );
}

import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { loginPath } from "../../features/account/destination";
import { EntryLayout, OtherWay } from "../../features/account/EntryLayout";
import { CodeField } from "../../features/account/fields";
import { describeProblem } from "../../features/group/describeProblem";
import { Pending } from "../../features/request/Failure";
import { Form } from "../../features/request/Form";
import { joinPath, tournamentName } from "../../features/tournament/names";
import { findGame } from "../../games/registry";
import { t } from "../../lib/i18n";
import { Redirect, useLocation, useNavigate } from "../../lib/router";
import { cache, setMe } from "../../session/cache";
import { api, ask } from "../../session/client";
import { useAdmission, useKidMode, useMe, useSite } from "../../session/site";
import type { Schemas } from "../../session/types";
import { Button, ButtonLink } from "../../ui/Button";
import { ErrorText, Field } from "../../ui/Field";

/** Where a tournament's link and QR code lead. Without a code in its fragment, it asks for one. */
export default function JoinEventPage(): ReactElement {
  const code = useLocation().hash.slice(1);
  return code ? <Invitation key={code} code={code} /> : <AskForCode />;
}

function checkQuery(code: string) {
  return queryOptions({
    queryKey: ["tournament-invitation", code],
    queryFn: () => ask(api.POST("/api/v1/tournaments/join/check", { body: { code } })),
    staleTime: 5_000,
  });
}

function AskForCode({ why }: { why?: string }): ReactElement {
  const navigate = useNavigate();
  async function send({ code: typed }: { code: string }): Promise<void> {
    // Only letters and digits count in a code, and anything else would be escaped in the address.
    const code = typed.replace(/[^\p{L}\d-]/gu, "").normalize("NFKC");
    await cache.fetchQuery(checkQuery(code));
    navigate(`/${joinPath(code)}`, { replace: true });
  }
  return (
    <EntryLayout title={t("joinEvent.title")}>
      {why && <p className="entry-text">{why}</p>}
      <Form names={["code"]} send={send} action={t("card.go")}>
        {(errors) => <CodeField label={t("joinEvent.code")} hint={t("joinEvent.codeHint")} error={errors.code} />}
      </Form>
    </EntryLayout>
  );
}

const deadEnds = ["wrong_code", "joining_closed", "tournament_over", "invalid"];

function Invitation({ code }: { code: string }): ReactElement {
  const { data, error, refetch } = useQuery(checkQuery(code));
  // Becoming a guest empties the cache, and the form must stay up until it has also joined.
  const [tournament, setTournament] = useState(data);
  if (data && data !== tournament) setTournament(data);
  if (error && deadEnds.includes(error.code)) return <AskForCode why={describeProblem(error)} />;
  if (!tournament) return <Pending error={error} onRetry={refetch} />;
  if (tournament.plays) return <Redirect replace to={`/tournaments/${tournament.id}`} />;
  const game = t(findGame(tournament.game)?.title ?? "room.title");
  return (
    <EntryLayout title={tournamentName(tournament)}>
      <p className="entry-text">{t("joinEvent.text", { game, count: tournament.playerCount })}</p>
      <WayIn code={code} tournament={tournament} />
    </EntryLayout>
  );
}

function WayIn({ code, tournament }: { code: string; tournament: Schemas["TournamentSummary"] }): ReactElement {
  const me = useMe();
  const { guests } = useAdmission();
  const shared = useSite((site) => site.screen);
  const kidMode = useKidMode();
  const navigate = useNavigate();
  const here = `/${joinPath(code)}`;

  async function join({ name }: { name?: string }): Promise<void> {
    if (!me) setMe(await ask(api.POST("/api/v1/guests", { body: { tournamentCode: code } })));
    await ask(api.POST("/api/v1/tournaments/join", { body: { code, name } }));
    navigate(`/tournaments/${tournament.id}`, { replace: true });
  }
  const { mutate, error, isPending } = useMutation({ mutationFn: join });

  if (!me && (shared || guests === "off")) {
    return (
      <ButtonLink className="entry-big" variant="primary" to={shared ? loginPath(here, "/who") : loginPath(here)}>
        {t("joinEvent.logIn")}
      </ButtonLink>
    );
  }
  const stranger = !me || me.guest;
  return (
    <>
      {stranger && !kidMode ? (
        <Form names={["name"]} send={join} action={t("joinEvent.action")}>
          {(errors) => (
            <Field
              name="name"
              autoComplete="given-name"
              autoCapitalize="words"
              enterKeyHint="go"
              label={t("joinEvent.name")}
              hint={t("joinEvent.nameHint")}
              error={errors.name}
            />
          )}
        </Form>
      ) : (
        <>
          <ErrorText>{describeProblem(error)}</ErrorText>
          <Button className="entry-big" variant="primary" icon="play" busy={isPending} onClick={() => mutate({})}>
            {me ? t("joinGroup.action", { name: me.username }) : t("joinEvent.action")}
          </Button>
        </>
      )}
      {!me && <OtherWay text={t("entry.toLogin.text")} link={t("entry.toLogin.link")} to={loginPath(here)} />}
    </>
  );
}

import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useRef } from "react";
import { loginPath } from "../../features/account/destination";
import { EntryLayout, OtherWay } from "../../features/account/EntryLayout";
import { Pending } from "../../features/request/Failure";
import { t } from "../../lib/i18n";
import { useNavigate } from "../../lib/router";
import { api, ask } from "../../session/client";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { useBecomeGuest } from "./useBecomeGuest";

/** A visitor who is not logged in hears no pushes about the match, so the page asks again this often. */
const refreshMs = 5_000;

interface WelcomeProps {
  matchId: string;
  /** The address that this page stands in for. */
  here: string;
}

/** What a link to a match or a replay shows to someone who is not logged in. */
export default function WelcomePage({ matchId, here }: WelcomeProps): ReactElement {
  const invitation = useQuery({
    queryKey: ["invitation", matchId],
    queryFn: () => ask(api.GET("/api/v1/matches/{id}/invitation", { params: { path: { id: matchId } } })),
    refetchInterval: ({ state }) => state.data?.status === "waiting" && refreshMs,
  });
  const navigate = useNavigate();
  const wish = useRef<"join" | "watch">("watch");
  const guest = useBecomeGuest(matchId, () => navigate(here, { replace: true, state: { [wish.current]: true } }));
  const logIn = <OtherWay text={t("entry.toLogin.text")} link={t("entry.toLogin.link")} to={loginPath(here)} />;
  const status = invitation.data?.status;

  function enter(to: typeof wish.current): void {
    wish.current = to;
    guest.mutate(undefined, { onError: () => invitation.refetch() });
  }

  if (status === "lapsed" || invitation.error?.code === "not_found") {
    const cause = invitation.error ? "missing" : "gone";
    return (
      <EntryLayout title={t(`entry.welcome.${cause}.title`)}>
        <p className="entry-text">{t(`entry.welcome.${cause}.text`)}</p>
        {logIn}
      </EntryLayout>
    );
  }
  if (!status) return <Pending error={invitation.error} onRetry={invitation.refetch} />;
  const seatIsFree = status === "waiting";
  const page = seatIsFree ? "match" : "replay";
  return (
    <EntryLayout title={t(`entry.welcome.${page}.title`)}>
      <p className="entry-text">{t("entry.welcome.text")}</p>
      <ErrorText>{guest.error?.message}</ErrorText>
      <Button
        className="entry-big"
        variant="primary"
        icon="play"
        busy={guest.isPending}
        onClick={() => enter(seatIsFree ? "join" : "watch")}
      >
        {t(`entry.welcome.${page}.action`)}
      </Button>
      {seatIsFree && (
        <Button variant="quiet" icon="eye" busy={guest.isPending} onClick={() => enter("watch")}>
          {t("entry.welcome.justWatch")}
        </Button>
      )}
      {logIn}
    </EntryLayout>
  );
}

import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import { loginPath } from "../../app/destination";
import { Button } from "../../ui/Button";
import { Complaint } from "../../ui/Field";
import { Doorway, OtherWay } from "./Doorway";
import { words } from "./strings";
import { useBecomeGuest } from "./useBecomeGuest";

interface WelcomeProps {
  kind: "match" | "replay";
  matchId: string;
  /** The address that this page stands in for. */
  here: string;
}

/** What a link to a match or a replay shows to someone who is not logged in. */
export function WelcomePage({ kind, matchId, here }: WelcomeProps): ReactElement {
  const navigate = useNavigate();
  const { mutate, error, isPending } = useBecomeGuest(matchId, () => {
    if (kind === "match") navigate(here, { replace: true, state: { join: true } });
  });
  const page = words.welcome[kind];
  return (
    <Doorway title={page.title}>
      <p className="entry-text">{words.welcome.text}</p>
      <Complaint>{error?.code === "not_found" ? words.welcome.gone : error?.message}</Complaint>
      <Button className="entry-big" variant="primary" icon="play" busy={isPending} onClick={() => mutate()}>
        {page.action}
      </Button>
      <OtherWay {...words.toLogin} to={loginPath(here)} />
    </Doorway>
  );
}

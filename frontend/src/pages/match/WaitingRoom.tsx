import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useLink } from "../../features/join/useLink";
import { isFree, isSeated } from "../../features/seat/invitation";
import { limitsOf } from "../../features/table/limits";
import { describeMatch } from "../../games/describeMatch";
import { GameArt } from "../../games/GameArt";
import type { Game } from "../../games/game";
import { t } from "../../lib/i18n";
import { useLocation, useNavigate } from "../../lib/router";
import { abortMatch, sendAction } from "../../session/actions";
import { useMe } from "../../session/site";
import type { Match } from "../../session/types";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/Field";
import { Loading } from "../../ui/States";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
import type { Seating } from "./useSeat";
import "./WaitingRoom.css";

export function WaitingRoom({ match, game, seating }: { match: Match; game: Game; seating: Seating }): ReactElement {
  const myId = useMe()?.id;
  const hosting = match.hostId === myId;
  const seated = isSeated(match, myId);
  const visiting = !hosting && !seated;
  // A warning about the link that came late would move the whole room.
  if (useLink(`match/${match.id}`).pending) return <Loading />;
  return (
    <section className="waiting card" aria-label={t("room.room")}>
      <header>
        <GameArt game={game} small />
        <div>
          <h2 aria-live="polite">
            {visiting ? t("room.invited") : t("room.awaiting", { free: match.seats.filter(isFree).length })}
          </h2>
          <p>
            {t(game.title)} · {describeMatch(game, match)}
          </p>
        </div>
      </header>
      <SeatList game={match.game} seats={match.seats} myId={myId} />
      {visiting ? <Offer seating={seating} /> : <Invite id={match.id} title={t(game.title)} />}
      {match.seats.some(({ playerId, may }) => playerId === myId && may?.includes("stand")) && <Stand match={match} />}
      {hosting && (
        <>
          <p className="waiting-note">
            {match.public ? t("room.listed") : t("room.unlisted")} {limitsOf(match)} {!seated && t("room.hostWatches")}
          </p>
          <Cancel id={match.id} />
        </>
      )}
    </section>
  );
}

function Offer({ seating }: { seating: Seating }): ReactElement {
  const [watching, setWatching] = useState<boolean>(useLocation<{ watch?: boolean }>().state?.watch === true);
  return (
    <>
      <ErrorText>{seating.failure}</ErrorText>
      <Button
        className="waiting-take"
        variant={watching ? "plain" : "primary"}
        icon="play"
        busy={seating.busy}
        onClick={seating.take}
      >
        {t("room.takeSeat")}
      </Button>
      <Button variant="quiet" icon="eye" aria-pressed={watching} onClick={() => setWatching(!watching)}>
        {t("room.justWatch")}
      </Button>
      <p className="waiting-note" role="status">
        {watching && t("room.watching")}
      </p>
    </>
  );
}

function Stand({ match: { id, version } }: { match: Match }): ReactElement {
  const { mutate, error, isPending } = useMutation({ mutationFn: () => sendAction(id, { type: "stand", version }) });
  return (
    <>
      <ErrorText>{error?.message}</ErrorText>
      <Button variant="quiet" icon="back" busy={isPending} onClick={() => mutate()}>
        {t("table.stand")}
      </Button>
    </>
  );
}

function Cancel({ id }: { id: string }): ReactElement {
  const navigate = useNavigate();
  const { mutate, error, isPending } = useMutation({ mutationFn: abortMatch, onSuccess: () => navigate("/play") });
  return (
    <>
      <ErrorText>{error?.message}</ErrorText>
      <Button variant="quiet" icon="close" busy={isPending} onClick={() => mutate(id)}>
        {t("room.cancel")}
      </Button>
    </>
  );
}

import { type ReactElement, useState } from "react";
import { Award } from "../../features/tournament/Award";
import { tournamentName } from "../../features/tournament/names";
import { describePoints, onPodium } from "../../features/tournament/ranked";
import { formatDate, t } from "../../lib/i18n";
import { Link } from "../../lib/router";
import { Button } from "../../ui/Button";
import { useEvents } from "./queries";
import "./Events.css";

const shownAtFirst = 6;

/** How I did in the tournaments that have finished. With none it takes no room. */
export function Events(): ReactElement | null {
  const [all, setAll] = useState(false);
  const events = useEvents().data ?? [];
  if (events.length === 0) return null;
  return (
    <section className="my-events">
      <h2>{t("scores.tournaments.title")}</h2>
      <ul>
        {events.slice(0, all ? undefined : shownAtFirst).map((event) => (
          <li key={event.id}>
            <Link className="card" to={`/tournaments/${event.id}`}>
              <Award place={onPodium(event) ? event.place : 0} />
              <h3>
                <bdi>{tournamentName(event)}</bdi>
              </h3>
              <b>
                {t(event.shared ? "scores.tournaments.sharedPlace" : "scores.tournaments.place", {
                  place: event.place,
                  players: event.players,
                })}
              </b>
              <small>
                {describePoints(event.points)}
                {" · "}
                {formatDate(new Date(event.finishedAt), { dateStyle: "medium" })}
              </small>
            </Link>
          </li>
        ))}
      </ul>
      {!all && events.length > shownAtFirst && (
        <Button onClick={() => setAll(true)}>{t("scores.tournaments.all")}</Button>
      )}
    </section>
  );
}

import type { ReactElement } from "react";
import { arrivalOf } from "../../api/matches";
import { Icon, type IconName } from "../Icon";
import { clockFace } from "./face";
import { offerWords, words } from "./strings";
import { useAnnounced } from "./useAnnounced";
import { useCountdown } from "./useCountdown";
import { useNews } from "./useNews";
import type { Sitting } from "./useSitting";
import "./Strip.css";

interface Line {
  icon: IconName;
  text: string;
  tone: "plain" | "news" | "trouble";
}

/** One line at the head of the table: what kind of game this is, and the most pressing thing to know about it. */
export function Strip({ sitting }: { sitting: Sitting }): ReactElement {
  const { match } = sitting;
  const { clock, turnMsLeft, rated } = match;
  const line = lineOf(sitting, useNews(sitting));
  useAnnounced(sitting.offline ? undefined : line?.text);
  const opening = clock && !clock.running && turnMsLeft !== undefined;
  const seconds = useCountdown(opening ? arrivalOf(match) + turnMsLeft : undefined);
  return (
    <div className={`strip strip-${line?.tone ?? "plain"}`} data-testid="strip">
      {(!line || line.tone === "plain") && (
        <span className="strip-kind">
          {rated ? words.rated : words.unrated}
          {clock && ` · ${words.timeControl(clock.seconds, clock.increment)}`}
        </span>
      )}
      {line ? (
        <p key={line.text}>
          <Icon name={line.icon} />
          <span>{line.text}</span>
        </p>
      ) : (
        seconds !== undefined && (
          <p>
            <Icon name="clock" />
            <span>{words.firstMove(clockFace(seconds))}</span>
          </p>
        )
      )}
    </div>
  );
}

function lineOf({ match, own, seat, offline }: Sitting, news: string | undefined): Line | undefined {
  const { offer, status } = match;
  if (offline) return { icon: "offline", text: words.offline, tone: "trouble" };
  if (news) return { icon: "info", text: news, tone: "news" };
  if (own.length === 0) return { icon: "eye", text: words.watching, tone: "plain" };
  if (status !== "playing") return undefined;
  if (seat === undefined) return { icon: "eye", text: words.leftWatching, tone: "plain" };
  return offer?.seat === seat ? { icon: "clock", text: offerWords[offer.type].made, tone: "news" } : undefined;
}

import type { ReactElement } from "react";
import { t } from "../../lib/i18n";
import { arrivalOf } from "../../session/matches";
import type { Match } from "../../session/types";
import { useAnnounced } from "../../ui/announce";
import { Icon, type IconName } from "../../ui/Icon";
import { describeClock } from "../setup/describeClock";
import { tournamentName } from "../tournament/names";
import { gameOfTwo, useTournamentOf } from "../tournament/onMatch";
import { clockFace } from "./clockFace";
import { useNews } from "./news";
import { seatName } from "./seats";
import { useCountdown } from "./useCountdown";
import type { TableState } from "./useTable";
import "./StatusStrip.css";

/** A game with neither a clock nor days for each move shows its deadline here once that is nearer than this. More always has it. */
const deadlineShownMs = 29 * 24 * 3_600_000;

interface Line {
  /** A line that keeps its name keeps its place while its text counts down, and is read out only once. */
  name: string;
  icon: IconName;
  text: string;
  tone: "plain" | "news" | "error";
}

/** One line at the head of the table: what kind of game this is, and the most pressing thing to know about it. */
export function StatusStrip({ table }: { table: TableState }): ReactElement {
  const { match } = table;
  const tournament = useTournamentOf(match);
  const game = tournament && gameOfTwo(tournament, match.id);
  const gameName = game && t("tournament.match.gameOfTwo", { game });
  useAnnounced(gameName);
  const news = useNews(table);
  const absence = useAbsence(table);
  const status = statusOf(table, news);
  const deadline = useDeadline(table);
  // The countdown to a forfeit says more than that its player is away, and watchers see it too.
  const forfeit = match.noShow && !match.paused && !table.offline && !news && deadline;
  const line = forfeit || (!news && absence) || status || deadline;
  useAnnounced(table.offline || line === deadline ? undefined : line?.name);
  return (
    <div className={`strip strip-${line?.tone ?? "plain"}`} data-testid="strip">
      {(!line || line.tone === "plain") && (
        <span className={tournament ? "strip-kind strip-tournament" : "strip-kind"}>
          {tournament ? (
            <>
              {gameName ? <b>{gameName}</b> : <bdi>{tournamentName(tournament)}</bdi>}
              {tournament.format !== "arena" && (
                <span>{t("tournament.round", { round: match.tournament?.round ?? 0 })}</span>
              )}
            </>
          ) : (
            kindOf(match)
          )}
        </span>
      )}
      {line && (
        <p key={line.name}>
          <Icon name={line.icon} />
          <span>{line.text}</span>
        </p>
      )}
    </div>
  );
}

function kindOf({ rated, clock }: Match): string {
  const rating = rated ? t("table.rated") : t("table.unrated");
  return clock ? `${rating} · ${describeClock(clock, true)}` : rating;
}

function fixedLine(icon: IconName, text: string, tone: Line["tone"]): Line {
  return { name: text, icon, text, tone };
}

function statusOf({ match, own, seat, offline }: TableState, news: string | undefined): Line | undefined {
  const { game, offer, status } = match;
  if (offline) return fixedLine("offline", t("table.offline"), "error");
  if (match.paused) return fixedLine("clock", t(match.tournament ? "tournament.match.paused" : "table.paused"), "news");
  if (news) return fixedLine("info", news, "news");
  if (own.length === 0) return fixedLine("eye", t("table.watching"), "plain");
  if (status !== "playing") return undefined;
  if (seat === undefined) return fixedLine("eye", t("table.leftWatching"), "plain");
  return offer?.seat === seat ? fixedLine("clock", t(`offer.${offer.type}.made`, { game }), "news") : undefined;
}

/** Counts down the time that someone who is away has to come back: on their own screen, and on the others. */
function useAbsence({ match, seat, offline, graceEnd }: TableState): Line | undefined {
  const waitedFor = match.seats.length === 2 && seat !== undefined ? 1 - seat : (match.turn ?? -1);
  const number = offline ? (seat ?? -1) : waitedFor;
  const seconds = useCountdown(graceEnd(number));
  const absent = match.seats[number];
  if (!seconds || !absent) return undefined;
  const time = clockFace(seconds);
  if (offline)
    return { name: t("table.offline"), icon: "offline", text: t("table.comeBackWithin", { time }), tone: "error" };
  const name = seatName(absent, match.game);
  return {
    name: t("table.isAway", { name }),
    icon: "offline",
    text: t("table.hasToComeBack", { name, time }),
    tone: "news",
  };
}

/** The limit on a move that no running clock shows. */
function useDeadline({ match, myTurn, stoppedAt }: TableState): Line | undefined {
  const { clock, turnMsLeft, expiry, daysPerMove, seats, turn, noShow } = match;
  const opening = (noShow || (clock && !clock.running)) && turnMsLeft !== undefined;
  const seconds = useCountdown(opening ? arrivalOf(match) + turnMsLeft : undefined, { stoppedAt });
  const onTurn = seats[turn ?? -1];
  if (seconds !== undefined) {
    const time = clockFace(seconds);
    const text =
      noShow && onTurn
        ? t("tournament.match.noShow", { mine: myTurn, name: seatName(onTurn, match.game), time })
        : t("table.firstMove", { time });
    return { ...fixedLine("clock", text, "plain"), name: "first" };
  }
  if (!expiry || !onTurn) return undefined;
  const at = new Date(expiry.at);
  if (!daysPerMove && (!expiry.forfeit || at.getTime() - Date.now() > deadlineShownMs)) return undefined;
  const text = myTurn ? t("table.moveBy", { at }) : t("table.theirMoveBy", { at });
  return fixedLine("clock", text, "plain");
}

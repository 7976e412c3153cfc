import type { CSSProperties, ReactElement } from "react";
import { Award } from "../../features/tournament/Award";
import { Face } from "../../features/tournament/Face";
import { playerName, tournamentName } from "../../features/tournament/names";
import { describePoints, onPodium, type Ranked, ranked } from "../../features/tournament/ranked";
import type { Tournament } from "../../features/tournament/useTournament";
import { formatDate, t } from "../../lib/i18n";
import { useSiteName } from "../../session/site";
import { Mascot } from "../../ui/Mascot";
import "./Certificates.css";

/** Everyone who had a game in a finished tournament. Someone who is not an organiser sees only their own. */
export function certified(tournament: Tournament): Ranked[] {
  const { state, organises, me } = tournament;
  if (state !== "finished") return [];
  return ranked(tournament).filter(
    ({ player, won, drawn, lost, points }) =>
      won + drawn + lost + points > 0 && player.kind !== "deleted" && (organises || player.id === me),
  );
}

export function Certificates({ tournament }: { tournament: Tournament }): ReactElement {
  return (
    <div className="certificates printout">
      {certified(tournament).map((row) => (
        <Certificate key={row.playerId} tournament={tournament} row={row} />
      ))}
    </div>
  );
}

/** Only a medallist's has the place, so that nobody takes home a certificate for coming last. */
function Certificate({ tournament, row }: { tournament: Tournament; row: Ranked }): ReactElement {
  const { player, place, points } = row;
  const name = playerName(player);
  const shared = tournament.standings.filter((other) => other.place === place).length > 1;
  return (
    <article className="certificate" aria-label={name}>
      <Border />
      <div className="certificate-text">
        <Award place={onPodium(row) ? place : 0} />
        <h2>{onPodium(row) ? t(shared ? "award.sharedPlace" : "award.place", { place }) : t("award.wellPlayed")}</h2>
        <p>{t("award.presentedTo")}</p>
        <p className="certificate-name" style={{ "--letters": name.length } as CSSProperties}>
          <Face player={player} size="17cqi" />
          <bdi>{name}</bdi>
        </p>
        <p className="certificate-event">
          <bdi>{tournamentName(tournament)}</bdi>
        </p>
        {points > 0 && <p>{describePoints(points)}</p>}
        <footer>
          <p>
            <time>{formatDate(new Date(tournament.finishedAt ?? Date.now()), { dateStyle: "long" })}</time>
            <small>
              <bdi>{useSiteName()}</bdi>
            </small>
          </p>
          <Mascot mood="cheering" />
          <p>
            <small>{t("award.signature")}</small>
          </p>
        </footer>
      </div>
    </article>
  );
}

const pieceColors = ["gum", "sunny", "mint", "sky"];

/** A ring of checkers. Each colour is one dashed line, whose dashes are round and have no length. */
function Border(): ReactElement {
  return (
    <svg className="certificate-border" viewBox="0 0 180 240" fill="none" strokeLinecap="round" aria-hidden="true">
      {pieceColors.map((color, index) => (
        <g key={color} strokeDasharray="0 40" strokeDashoffset={-10 * index}>
          <path d="M5 5h170v230H5z" stroke={`var(--${color})`} strokeWidth="8.4" />
          <path d="M5 5h170v230H5z" stroke="var(--enamel)" strokeOpacity=".6" strokeWidth="5.6" />
          <path d="M5 5h170v230H5z" stroke={`var(--${color})`} strokeWidth="4.2" />
        </g>
      ))}
      <rect x="13" y="13" width="154" height="214" rx="5" stroke="var(--honey)" strokeWidth=".7" />
    </svg>
  );
}

import type { ReactElement } from "react";
import { reasonFor } from "../../features/table/result";
import { seatName } from "../../features/table/seats";
import { categoryName } from "../../games/game";
import { findGame } from "../../games/registry";
import { formatDuration } from "../../lib/duration";
import { formatDate, formatList, formatNumber, t } from "../../lib/i18n";
import { Link } from "../../lib/router";
import type { Score } from "../../session/types";
import { ButtonLink } from "../../ui/Button";
import { Icon } from "../../ui/Icon";

/** One finished match. It has one link: to its replay, or failing that to its last position. */
export function Row({ score }: { score: Score }): ReactElement {
  const game = findGame(score.game);
  const title = game ? t(game.title) : score.game;
  const opponents = score.seats.filter((_, seat) => seat !== score.seat).map((sitter) => seatName(sitter, score.game));
  const own = game?.scoreRow?.(score);
  // Each rule set has a rating of its own.
  const ratedIn = score.rating !== undefined && categoryName(game, score.category);
  const finished = new Date(score.finishedAt);
  return (
    <tr>
      <td>
        <span className={`outcome outcome-${score.outcome}`}>
          {score.outcome === "won" && <Icon name={own?.icon ?? "crown"} />}
          {own?.outcome ?? t(`scores.outcomes.${score.outcome}`)}
        </span>
        {score.ratingChange !== undefined && (
          <small className="history-rating">
            <span className="visually-hidden">{t("scores.rating")} </span>
            {score.rating}{" "}
            <b className={score.ratingChange > 0 ? "history-gain" : undefined}>
              {formatNumber(score.ratingChange, { signDisplay: "always" })}
            </b>
          </small>
        )}
      </td>
      <td>
        {game?.Screen && !game.Replay ? <Link to={`/match/${score.matchId}`}>{title}</Link> : <b>{title}</b>}
        <small>
          {ratedIn && `${ratedIn} · `}
          {score.unranked ? t("scores.unranked") : reasonFor(score.reason, score.outcome, score.seats.length)}
        </small>
      </td>
      <td>{own?.details ?? t("scores.against", { names: formatList(opponents) })}</td>
      <td>
        {own?.length ?? (
          <>
            {t("scores.moves", { count: score.moves })} <small>{formatDuration(score.durationMs)}</small>
          </>
        )}
      </td>
      <td>
        <time dateTime={score.finishedAt}>
          {formatDate(finished, { dateStyle: "medium" })} <small>{formatDate(finished, { timeStyle: "short" })}</small>
        </time>
      </td>
      <td>
        {game?.Replay && (
          <ButtonLink icon="play" to={`/replay/${score.matchId}`}>
            {t("scores.replay")}
          </ButtonLink>
        )}
      </td>
    </tr>
  );
}

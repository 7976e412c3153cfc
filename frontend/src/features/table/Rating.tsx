import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { formatNumber, t } from "../../lib/i18n";
import { ratingsQuery } from "../../session/matches";
import { useMe } from "../../session/site";
import type { Match } from "../../session/types";
import "./Rating.css";

/** A seat's rating in a rated match, and at the end what the result did to it. */
export function Rating({ match, seat }: { match: Match; seat: number }): ReactElement | null {
  const ratings = useQuery(ratingsQuery(match)).data;
  const found = ratings?.find(({ playerId }) => playerId === match.seats[seat]?.playerId);
  // An unsettled rating leaps by hundreds, which a child takes for a punishment.
  const forChild = useMe()?.managed;
  if (!match.rated || !found || (forChild && found.provisional)) return null;
  const { rating, provisional, change } = found;
  return (
    <span
      className="seat-rating"
      dir="ltr"
      data-testid="rating"
      title={provisional ? t("table.ratingSettles") : t("table.rating")}
    >
      <span className="visually-hidden">{t("table.rating")} </span>
      {provisional ? `${rating}?` : rating}
      {change !== undefined && <b data-gain={change > 0}>{formatNumber(change, { signDisplay: "always" })}</b>}
    </span>
  );
}

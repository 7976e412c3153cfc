import { useEffect, useState } from "react";
import { t } from "../../lib/i18n";
import type { Match } from "../../session/types";
import { seatName } from "./seats";
import type { TableState } from "./useTable";

/** What changed between two versions that the board does not explain, for whoever has the seats `own`. */
export function newsOf(before: Match, after: Match, own: readonly number[]): string | undefined {
  if (after.status !== "playing") return undefined;
  if (after.moves < before.moves) return before.rated ? t("table.tookBackRated") : t("table.tookBack");
  const leaver = after.seats.find(({ left }, number) => left && !before.seats[number]?.left && !own.includes(number));
  if (leaver) return t("table.left", { name: seatName(leaver, after.game) });
  const { offer } = before;
  if (!offer || !own.includes(offer.seat) || after.offer?.seat === offer.seat) return undefined;
  const withdrawn = offer.type === "offer_takeback" && before.turn === offer.seat && after.moves > before.moves;
  return withdrawn ? undefined : t(`offer.${offer.type}.declined`, { game: after.game });
}

const shownMs = 8_000;

/** The latest news of the match, for a few seconds or until the next offer. */
export function useNews({ match, own }: TableState): string | undefined {
  const [seen, setSeen] = useState(match);
  const [news, setNews] = useState<{ text: string }>();
  if (seen.version !== match.version) {
    const text = newsOf(seen, match, own);
    setSeen(match);
    if (text) setNews({ text });
    else if (match.offer || match.result) setNews(undefined);
  }
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => setNews(undefined), shownMs);
    return () => clearTimeout(timer);
  }, [news]);
  return news?.text;
}

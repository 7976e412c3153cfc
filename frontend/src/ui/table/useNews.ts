import { useEffect, useState } from "react";
import { newsOf } from "./news";
import type { Sitting } from "./useSitting";

const shownMs = 8_000;

/** The latest news of the match, for a few seconds or until the next offer. */
export function useNews({ match, own }: Sitting): string | undefined {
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

import { useEffect, useState } from "react";
import { useLocation } from "react-router";

/** A click and not a press, or the finger that skips the splash would come up on Start. */
const inputs = ["click", "keydown", "wheel", "touchmove"];

/** Any input ends the splash, and a link with the state `{ splash: false }` has none. */
export function useSplash(): { splashing: boolean; endSplash: () => void } {
  const state: { splash?: boolean } | null = useLocation().state;
  const [splashing, setSplashing] = useState(state?.splash !== false);

  useEffect(() => {
    if (!splashing) return;
    const listening = new AbortController();
    // Capturing misses the click that led here, which may still be bubbling.
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const input of inputs) addEventListener(input, () => setSplashing(false), options);
    return () => listening.abort();
  }, [splashing]);

  return { splashing, endSplash: () => setSplashing(false) };
}

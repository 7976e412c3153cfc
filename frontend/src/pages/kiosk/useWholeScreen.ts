import { useEffect } from "react";

/** Fills the screen at each touch, where the browser can, and keeps a long press from opening its menu. */
export function useWholeScreen(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("click", fillScreen, options);
    addEventListener("contextmenu", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);
}

function fillScreen(): void {
  if (!document.fullscreenEnabled || document.fullscreenElement) return;
  // The kiosk works as well in a window.
  document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => undefined);
}

import { useEffect, useEffectEvent } from "react";
import type { Playback } from "./usePlayback";

/** Works the replay from anywhere on the page, but for controls that have their own use for a key. */
export function useKeys({ step, last, seek, toggle }: Playback): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || target.closest("dialog, select, input, [role=application]")) return;
    const steps: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowUp: step - 1,
      ArrowRight: step + 1,
      ArrowDown: step + 1,
      Home: 0,
      End: last,
    };
    const to = steps[key];
    if (to !== undefined) seek(to);
    else if (key === " " && !target.closest("button, summary")) toggle();
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

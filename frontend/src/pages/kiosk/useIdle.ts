import { useEffect, useEffectEvent, useState } from "react";

const patienceMs = 75_000;
export const warningMs = 15_000;

/** Whether nobody has touched the screen for a while. `onGone` follows if that goes on. */
export function useIdle(onGone: () => void): { idle: boolean; wake: () => void } {
  const [idle, setIdle] = useState(false);
  const gone = useEffectEvent(onGone);

  useEffect(() => {
    if (idle) {
      const timer = setTimeout(() => gone(), warningMs);
      return () => clearTimeout(timer);
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), patienceMs);
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, restart, { capture: true, signal: listening.signal });
    }
    restart();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [idle]);

  return { idle, wake: () => setIdle(false) };
}

import { type RefObject, useEffect, useEffectEvent, useRef } from "react";

/**
 * Calls back once the CSS animation of this name is over within the element that is given the ref. It asks the
 * browser rather than wait for `animationend`, so an animation that took no time cannot be missed.
 */
export function useAfterAnimation(name: string | undefined, then: () => void): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const finish = useEffectEvent(then);
  useEffect(() => {
    if (!name) return;
    let wanted = true;
    const running = element.current
      ?.getAnimations({ subtree: true })
      .find((animation) => animation instanceof CSSAnimation && animation.animationName === name);
    void Promise.allSettled([running?.finished]).then(() => wanted && finish());
    return () => {
      wanted = false;
    };
  }, [name]);
  return element;
}

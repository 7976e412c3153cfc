import { type ReactElement, useLayoutEffect, useRef } from "react";
import "./FittedText.css";

/** The sizes to try, as parts of the size of the text around it. */
const scales = [1, 0.9, 0.8, 0.68, 0.6, 0.52, 0.45, 0.38];

/** Text in a row that cannot grow. It shrinks and wraps until all of it fits the height of one ordinary line. */
export function FittedText({ children }: { children: string }): ReactElement {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const text = ref.current;
    if (!text || !children) return;
    shrinkToFit(text);
    // The window or the font may change later. A browser reports an error if an observer resizes what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => shrinkToFit(text)));
    observer.observe(text);
    return () => observer.disconnect();
  }, [children]);
  return (
    <span className="fitted-text">
      <bdi ref={ref}>{children}</bdi>
    </span>
  );
}

function shrinkToFit(text: HTMLElement): void {
  const room = text.parentElement?.clientHeight ?? 0;
  for (const scale of scales) {
    text.style.fontSize = `${scale}em`;
    if (text.offsetHeight <= room) return;
  }
}

import { type ComponentType, lazy, type ReactElement, useState } from "react";

/**
 * A lazy page whose script is fetched as soon as the browser is idle, and which is then drawn at once. Plain `lazy`
 * would suspend even so, and React holds back what has suspended for 300 ms.
 */
export function prefetched(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const Awaited = lazy(load);
  let Loaded: ComponentType | undefined;
  // Safari has no idle callback. A failure here is shown when the page is opened.
  (window.requestIdleCallback ?? setTimeout)(async () => {
    Loaded = (await load().catch(() => undefined))?.default;
  });

  return function Prefetched(): ReactElement {
    // Changing from one to the other would mount the page anew.
    const [Page] = useState(() => Loaded ?? Awaited);
    return <Page />;
  };
}

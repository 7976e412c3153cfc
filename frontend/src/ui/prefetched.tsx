import { type ComponentType, lazy, type ReactElement, useState } from "react";

/**
 * A lazy component whose script is fetched as soon as the browser is idle, and which is then drawn at once. Plain
 * `lazy` would suspend even so, and React holds back what has suspended for 300 ms.
 */
export function prefetched<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Awaited: ComponentType<Props> = lazy(load);
  let Loaded: ComponentType<Props> | undefined;
  // Safari has no idle callback. A failure here is shown when the component is wanted.
  (window.requestIdleCallback ?? setTimeout)(async () => {
    Loaded = (await load().catch(() => undefined))?.default;
  });

  return function Prefetched(props: Props): ReactElement {
    // Changing from one to the other would mount it anew.
    const [Component] = useState(() => Loaded ?? Awaited);
    return <Component {...props} />;
  };
}

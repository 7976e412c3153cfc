import { Component, type ReactNode } from "react";
import { useConnection } from "../../session/live";
import { Problem } from "../../session/problem";
import { Failure } from "./Failure";
import { Outage } from "./Outage";

interface BoundaryProps {
  children: ReactNode;
  /** Draws the failure in place of the usual message. */
  fallback?: (problem: Problem) => ReactNode;
}

/** Keeps the frame standing when a page fails to load or to draw. A failed import is only tried again by a reload. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Failed {...this.props} /> : this.props.children;
  }
}

/** It reloads by itself only after an outage. A fault of the page's own would come again, and reload it for ever. */
function Failed({ fallback }: BoundaryProps): ReactNode {
  const down = useConnection() === "down";
  const problem = new Problem(down ? "network" : "internal");
  const Shown = down ? Outage : Failure;
  return fallback?.(problem) ?? <Shown error={problem} onRetry={() => location.reload()} />;
}

import { Component, type ReactNode } from "react";
import { socket } from "../api/live";
import { Problem } from "../api/problem";
import { Failure } from "../ui/States";

/** Keeps the frame standing when a page fails to load or to draw. A failed import is only tried again by a reload. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const problem = new Problem(socket.status === "down" ? "network" : "internal");
    return <Failure error={problem} onRetry={() => location.reload()} />;
  }
}

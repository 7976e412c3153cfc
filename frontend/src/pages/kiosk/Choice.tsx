import type { ReactElement, ReactNode } from "react";
import "./Choice.css";

interface ChoiceProps {
  /** For the grown-ups: the picture must be enough. */
  label: string;
  onPick: () => void;
  children: ReactNode;
}

export function Choice({ label, onPick, children }: ChoiceProps): ReactElement {
  return (
    <button type="button" className="kiosk-choice" onClick={onPick}>
      <span className="kiosk-picture">{children}</span>
      <span className="kiosk-label">{label}</span>
    </button>
  );
}

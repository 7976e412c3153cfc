import type { ReactElement } from "react";

/** A magnifying glass over a corner of a board, with an arrow under it. */
export function AnalysisArt(): ReactElement {
  return (
    <svg viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h160v100H0z" fill="var(--toy-cream)" />
      <path
        d="M0 5h160v30H0zM0 65h160v30H0zM5 0v100h30V0zM65 0v100h30V0zM125 0v100h30V0z"
        fill="var(--mint)"
        fillRule="evenodd"
      />
      <g stroke="var(--plum)" strokeWidth="2" strokeLinejoin="round" strokeLinecap="round">
        <circle cx="20" cy="50" r="11" fill="var(--seat-black)" />
        <circle cx="140" cy="50" r="11" fill="var(--seat-red)" />
        <path d="m102 68 20 20" strokeWidth="13" />
        <path d="m104 70 18 18" stroke="var(--toy-brown)" strokeWidth="8" />
        <circle cx="78" cy="45" r="33" fill="var(--berry)" />
        <circle cx="78" cy="45" r="27" fill="var(--enamel)" />
        <circle cx="69" cy="54" r="12" fill="var(--seat-red)" />
        <path d="m66 52 15-15-5-5 18-3-3 18-5-5-15 15z" fill="var(--sunny)" />
      </g>
    </svg>
  );
}

/** For motion that a script makes. base.css already stills what stylesheets animate. */
export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

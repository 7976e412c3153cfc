import type { ReactElement } from "react";
import "./Mascot.css";

const faces = {
  happy: { eyes: "M46 66v5M74 66v5", mouth: "M51 80q9 9 18 0" },
  cheering: { eyes: "M40 70q6-9 12 0M68 70q6-9 12 0", mouth: "M51 79h18q-1 11-9 11t-9-11z" },
  puzzled: { eyes: "M46 67v4M74 65v6", mouth: "M51 85q5-5 9-1t9-2" },
  asleep: { eyes: "M40 68q6 7 12 0M68 68q6 7 12 0", mouth: "M57 84q3 3 6 0" },
};

export type Mood = keyof typeof faces;

/** The site's face: a checker that has just been crowned. It may be drawn inside another SVG, 120 units square. */
export function Mascot({ mood = "happy" }: { mood?: Mood }): ReactElement {
  return (
    <svg className={`mascot mascot-${mood}`} viewBox="0 0 120 120" width="120" height="120" aria-hidden="true">
      <circle cx="60" cy="76" r="41" fill="var(--berry)" />
      <circle cx="60" cy="70" r="41" fill="var(--gum)" />
      <circle cx="60" cy="70" r="33" fill="none" stroke="var(--enamel)" strokeOpacity=".5" strokeWidth="3" />
      <path d="M36 80h3M81 80h3" stroke="var(--berry)" strokeOpacity=".4" strokeWidth="8" />
      <path className="mascot-eyes" d={faces[mood].eyes} fill="none" stroke="var(--plum)" strokeWidth="6" />
      <path
        d={faces[mood].mouth}
        fill={mood === "cheering" ? "var(--plum)" : "none"}
        stroke="var(--plum)"
        strokeWidth="4"
      />
      <path
        className="mascot-crown"
        d="m41 35-5-22 14 9 10-15 10 15 14-9-5 22z"
        fill="var(--sunny)"
        stroke="var(--honey)"
        strokeWidth="4"
      />
    </svg>
  );
}

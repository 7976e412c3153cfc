import type { ReactElement } from "react";
import { adultTeeth } from "./run";

const perJaw = adultTeeth / 2;

/** Each tooth's place, in the order they fill in: from the front outwards, upper and lower by turns. */
const places = Array.from({ length: adultTeeth }, (_, i) => {
  const fromFront = Math.floor(i / 4);
  const jaw = i % 4 < 2 ? "" : "translate(0 466) scale(1 -1)";
  const degrees = (i % 2 ? 1 : -1) * (fromFront + 0.5) * (62 / perJaw);
  return { transform: `${jaw} rotate(${degrees} 200 324)`, height: 34 - fromFront * 1.5 };
});

/** The mouth behind the holes. Its own teeth are the score. */
export function Smile({ teeth }: { teeth: number }): ReactElement {
  const opening = "M200 34C60 34 22 70 22 233s38 199 178 199 178-36 178-199S340 34 200 34z";
  return (
    <svg className="plaque-smile" viewBox="0 0 400 466" aria-hidden="true">
      <path
        d="M200 13C172-3 120 1 82 16 18 42 1 110 1 233c0 162 46 232 199 232s199-70 199-232c0-123-17-191-81-217C280 1 228-3 200 13z"
        fill="var(--berry)"
      />
      <path d="M112 17q28-8 54-5M168 454q32 3 64 0" className="plaque-gloss" />
      <path d={opening} fill="color-mix(in srgb, var(--berry) 30%, var(--plum))" />
      {places.map(({ transform, height }, i) => (
        <g key={transform} transform={transform}>
          <rect
            className={i < teeth ? "plaque-earned" : "plaque-gap"}
            x="191"
            y="32"
            width="18"
            height={height}
            rx="7"
          />
        </g>
      ))}
      <path d={opening} fill="none" stroke="var(--gum)" strokeWidth="13" />
      <path d="M200 90C56 90 32 100 32 240s24 150 168 150 168-10 168-150S344 90 200 90z" fill="var(--berry)" />
      <path d="M200 80C56 80 32 92 32 232s24 151 168 151 168-11 168-151S344 80 200 80z" fill="var(--gum)" />
    </svg>
  );
}

import type { ReactElement } from "react";
import { Face, Shine, Sparkle } from "./parts";

/** A toy for each of the two games' first lessons, by the lesson's id. */
export const firstLessons: Record<string, ReactElement> = {
  moving: (
    <>
      <path d="m72 38-5-16M84 38l5-16" />
      <circle cx="66" cy="20" r="4" fill="var(--gum)" />
      <circle cx="90" cy="20" r="4" fill="var(--gum)" />
      <path d="M6 84q10-12 30-12h26V50c0-20 32-20 32 0v14q0 20-22 20z" fill="var(--toy-lime)" />
      <circle cx="38" cy="50" r="26" fill="var(--toy-orange)" />
      <path d="M38 76c26-6 22-41 0-41-18 0-18 27-1 27 11 0 11-15 1-14" />
      <Shine d="M19 42q3-8 11-11" />
      <Face x={79} y={51} size={0.75} />
    </>
  ),
  jumping: (
    <>
      <path d="M30 84C0 80 4 48 26 62M70 84c30-4 26-36 4-22" fill="var(--seat-green)" />
      <path d="M27 58h46c10 40-56 40-46 0z" fill="var(--toy-lime)" />
      <ellipse cx="50" cy="76" rx="13" ry="9" fill="var(--toy-cream)" strokeWidth="0" />
      <path d="M14 90q8-14 24-4v4zM86 90q-8-14-24-4v4z" fill="var(--toy-lime)" />
      <path d="M20 34C12 8 44 4 45 24h10c1-20 33-16 25 10 24 44-84 44-60 0z" fill="var(--toy-lime)" />
      <circle cx="32" cy="26" r="7" fill="var(--enamel)" />
      <circle cx="68" cy="26" r="7" fill="var(--enamel)" />
      <path d="M33 26v1M67 26v1" strokeWidth="5" />
      <path d="M34 44h32q-3 14-16 14T34 44z" fill="var(--berry)" />
    </>
  ),
  forced: (
    <>
      <path d="M14 26h24v26c0 15 24 15 24 0V26h24v28c0 52-72 52-72 0z" fill="var(--seat-red)" />
      <path d="M14 22h24v16H14zM62 22h24v16H62z" fill="var(--toy-gray)" />
      <path d="m55 4-13 16h8l-4 14 13-18h-8z" fill="var(--sunny)" strokeWidth="2" />
      <Shine d="M21 46q-1 14 4 22" />
      <Face x={50} y={76} />
    </>
  ),
  multiple: (
    <>
      <path d="m68 66 18-9-2 18z" fill="var(--gum)" />
      <path d="m42 50 16 5-16 5 16 5-16 5" strokeWidth="3.5" />
      <path d="M26 68h48v25H26z" fill="var(--sky)" />
      <path d="m26 68-14-16 5-4 15 20z" fill="var(--seat-blue)" />
      <Sparkle x={50} y={81} />
      <circle cx="50" cy="36" r="18" fill="var(--toy-cream)" />
      <path d="M32 30q-4-14-14-8 10-20 32-4 22-16 32 4-10-6-14 8-18-8-36 0z" fill="var(--seat-purple)" />
      <circle cx="16" cy="25" r="4.5" fill="var(--sunny)" />
      <circle cx="84" cy="25" r="4.5" fill="var(--sunny)" />
      <Face x={50} y={39} size={0.85} />
    </>
  ),
  crowning: (
    <>
      <path d="M20 76 11 32l22 16 17-28 17 28 22-16-9 44z" fill="var(--sunny)" />
      <rect x="16" y="74" width="68" height="13" rx="6" fill="var(--berry)" />
      <circle cx="11" cy="29" r="6" fill="var(--sky)" />
      <circle cx="50" cy="17" r="7" fill="var(--gum)" />
      <circle cx="89" cy="29" r="6" fill="var(--mint)" />
      <Shine d="M32 80.5h.1M50 80.5h.1M68 80.5h.1" />
      <Face x={50} y={58} size={1.1} />
    </>
  ),
  kings: (
    <>
      <path d="M50 18V4l15 4-15 5" fill="var(--sunny)" />
      <path d="M30 36h40v54H30z" fill="var(--toy-cream)" />
      <path d="M26 38 50 15l24 23z" fill="var(--berry)" />
      <path d="M10 56h20v34H10zM70 56h20v34H70z" fill="var(--gum)" />
      <path d="m6 57 14-22 14 22zM66 57l14-22 14 22z" fill="var(--seat-purple)" />
      <path d="M41 90V78c0-12 18-12 18 0v12z" fill="var(--toy-brown)" />
      <path d="M20 67v6M80 67v6" strokeWidth="5" />
      <Face x={50} y={50} size={0.85} />
    </>
  ),
  safety: (
    <>
      <path d="M47 50v31c0 6-9 6-9 0h-6c0 15 21 15 21 0V50z" fill="var(--toy-orange)" />
      <path d="M50 14V7" strokeWidth="4" />
      <path d="M7 56C7 0 93 0 93 56q-11-9-21 0-22-11-44 0-10-9-21 0z" fill="var(--seat-red)" />
      <path d="M28 56q-2-32 22-42 24 10 22 42-22-11-44 0z" fill="var(--enamel)" />
      <path d="M18 64c-12 17 12 17 0 0zM74 68c-13 19 13 19 0 0z" fill="var(--sky)" strokeWidth="2" />
      <Face x={50} y={36} />
    </>
  ),
  winning: (
    <>
      <path d="M27 20H8q0 30 24 32l-2-7q-13-3-14-18h11zM73 20h19q0 30-24 32l2-7q13-3 14-18H73z" fill="var(--honey)" />
      <path d="M44 60h12l3 18H41z" fill="var(--honey)" />
      <path d="M25 12h50v22c0 42-50 42-50 0z" fill="var(--sunny)" />
      <rect x="28" y="77" width="44" height="15" rx="4" fill="var(--seat-purple)" />
      <Shine d="M32 19v10M43 84.5h14" />
      <Face x={50} y={37} />
    </>
  ),
  four: (
    <>
      <path d="M14 80v8M33 70v10M54 79v9M70 30l-5-14M84 30l5-14" strokeWidth="3" />
      <circle cx="17" cy="68" r="13" fill="var(--sunny)" />
      <circle cx="34" cy="56" r="15" fill="var(--seat-red)" />
      <circle cx="55" cy="65" r="15" fill="var(--sunny)" />
      <circle cx="76" cy="47" r="20" fill="var(--toy-lime)" />
      <circle cx="64" cy="14" r="4" fill="var(--seat-red)" />
      <circle cx="90" cy="14" r="4" fill="var(--seat-red)" />
      <Shine d="M26 53q2-5 7-6M47 63q1-4 5-6" />
      <Face x={77} y={47} size={0.9} />
    </>
  ),
  lines: (
    <>
      <path d="M40 70Q36 94 8 88" />
      <path d="m26 78 10 12 4-10-16 9zM10 82l6 13 5-9-15 6z" fill="var(--gum)" strokeWidth="2" />
      <path d="M68 6 90 46 40 72 26 20z" fill="var(--sunny)" />
      <path d="M68 6 58 32 26 20z" fill="var(--sky)" />
      <path d="m68 6 22 40-32-14z" fill="var(--berry)" />
      <Face x={53} y={45} size={0.85} />
    </>
  ),
  blocking: (
    <>
      <rect x="9" y="52" width="40" height="38" rx="6" fill="var(--sky)" />
      <rect x="51" y="52" width="40" height="38" rx="6" fill="var(--gum)" />
      <rect x="29" y="12" width="42" height="39" rx="6" fill="var(--sunny)" transform="rotate(-5 50 32)" />
      <circle cx="29" cy="71" r="10" fill="var(--seat-red)" />
      <path d="m71 60 11 20H60z" fill="var(--mint)" />
      <Face x={50} y={31} />
    </>
  ),
  doubleThreat: (
    <>
      <path d="M29 52q6-26 24-40 4 26 19 44" strokeWidth="3.5" />
      <path d="M53 13q20-14 36 8-22 12-36-8z" fill="var(--toy-lime)" />
      <circle cx="28" cy="66" r="22" fill="var(--gum)" />
      <circle cx="71" cy="70" r="22" fill="var(--seat-red)" />
      <Shine d="M13 60q2-7 8-9M57 63q2-6 8-8" />
      <Face x={28} y={67} size={0.9} />
      <Face x={72} y={71} size={0.9} />
    </>
  ),
  lookAhead: (
    <>
      <path d="M50 29 6 16v26zM50 29l44-13v26z" fill="var(--sunny)" strokeWidth="2" />
      <path d="M40 20h20v18H40z" fill="var(--toy-cream)" />
      <path d="M35 21 50 6l15 15zM36 38h28l7 48H29z" fill="var(--seat-red)" />
      <path d="M34.5 49h31l3.5 24H31z" fill="var(--enamel)" />
      <path d="M32 38h36" strokeWidth="4" />
      <path d="M14 93q0-16 14-9 7-8 15-1 7-7 14 0 8-7 15 1 14-7 14 9z" fill="var(--sky)" />
      <Face x={50} y={59} size={0.85} />
    </>
  ),
  centre: (
    <>
      {[0, 36, 72, 108, 144].map((angle) => (
        <path
          key={angle}
          d="M50 50C26 22 44 6 50 6s24 16 0 44c24 28 6 44 0 44S26 78 50 50z"
          transform={`rotate(${angle} 50 50)`}
          fill="var(--gum)"
        />
      ))}
      <circle cx="50" cy="50" r="22" fill="var(--sunny)" />
      <Face x={50} y={49} />
    </>
  ),
};

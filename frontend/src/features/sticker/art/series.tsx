import type { ReactElement } from "react";
import { Crown, Face, Shine, Sparkle } from "./parts";

const tooth = "M50 24C20 4 6 40 24 60c2 38 18 38 21 13q5-8 10 0c3 25 19 25 21-13C94 40 80 4 50 24z";

/** The stickers for ever more puzzles, in the order in which they are earned. */
export const puzzleSeries: Record<number, ReactElement> = {
  1: (
    <>
      <path
        d="M14 30h22C22 4 66 4 52 30h22v22c26-14 26 30 0 16v22H14V68c18 10 18-26 0-16z"
        fill="var(--mint)"
        transform="rotate(-8 50 50)"
      />
      <Face x={52} y={58} />
    </>
  ),
  2: (
    <>
      <path d="M38 72h24v12q-12 18-24 0z" fill="var(--toy-gray)" />
      <path d="M37 73c0-14-16-16-16-36C21-2 79-2 79 37c0 20-16 22-16 36z" fill="var(--sunny)" />
      <path d="M39 81h22M6 20l7 4M94 20l-7 4M6 52l7-3M94 52l-7-3" />
      <Shine d="M30 32q2-11 12-15" />
      <Face x={50} y={42} size={1.1} />
    </>
  ),
  3: (
    <>
      <path d="m46 55 35 37 9-9-5-5 8-8-8-8-8 8-22-24z" fill="var(--honey)" />
      <circle cx="35" cy="35" r="27" fill="var(--sunny)" />
      <circle cx="24" cy="22" r="5" fill="var(--enamel)" />
      <Sparkle x={76} y={26} size={1.3} />
      <Face x={37} y={39} />
    </>
  ),
  4: (
    <>
      <path d="M26 16h48l20 24-44 50L6 40z" fill="var(--sky)" />
      <path d="m26 16 4 24 20-24 20 24 4-24z" fill="var(--enamel)" />
      <path d="M6 40h88" />
      <Sparkle x={84} y={72} size={1.2} />
      <Face x={50} y={54} />
    </>
  ),
  5: (
    <g transform="rotate(35 50 50)">
      <path d="M39 74q-2 16 11 28 13-12 11-28z" fill="var(--sunny)" />
      <path d="M33 50Q16 60 20 82l18-10M67 50q17 10 13 32L62 72" fill="var(--seat-red)" />
      <path d="M36 76C22 44 32 14 50-2c18 16 28 46 14 78z" fill="var(--enamel)" />
      <path d="M35 19Q41 6 50-2q9 8 15 21z" fill="var(--seat-red)" />
      <circle cx="50" cy="43" r="14" fill="var(--sky)" />
      <Face x={50} y={42} size={0.7} />
    </g>
  ),
  6: (
    <>
      <ellipse cx="50" cy="56" rx="46" ry="14" fill="var(--sunny)" transform="rotate(-14 50 56)" />
      <circle cx="50" cy="52" r="31" fill="var(--gum)" />
      <path d="M4 56c0 22 92 22 92 0-14 10-78 10-92 0z" fill="var(--sunny)" transform="rotate(-14 50 56)" />
      <Crown x={46} y={24} />
      <Sparkle x={82} y={82} />
      <Face x={48} y={44} />
    </>
  ),
};

/** The same for brushing. */
export const brushingSeries: Record<number, ReactElement> = {
  1: (
    <>
      <path d={tooth} fill="var(--enamel)" />
      <Sparkle x={80} y={18} size={1.5} />
      <Face x={50} y={44} size={1.2} />
    </>
  ),
  2: (
    <g transform="rotate(-28 50 50)">
      <path d="M62 42h32v18H62z" fill="var(--enamel)" />
      <path d="M70 48v10M78 48v10M86 48v10" strokeWidth="1.5" />
      <path d="M8 53q22-4 44 5h42c6 0 6 10 0 10H52q-22 9-44 5c-12-2-12-18 0-20z" fill="var(--berry)" />
      <path d="M62 44c-14-8-4-26 12-24q12 1 18-7c10 12 10 28 0 31z" fill="var(--mint)" />
      <Shine d="M12 63h20" />
      <Face x={78} y={31} size={0.7} />
    </g>
  ),
  3: (
    <>
      <path d="M42 20c-12-8 2-16 10-12q6 1 9-3 6 12-3 15z" fill="var(--mint)" />
      <path d="M41 20h18v10H41z" fill="var(--seat-red)" />
      <path d="M32 36q18-14 36 0l8 50H24z" fill="var(--enamel)" />
      <path d="M27 66q12-8 23 0t24 2l2 18H24z" fill="var(--sky)" />
      <path d="M22 85h56v8H22z" fill="var(--seat-blue)" />
      <Face x={50} y={47} />
    </>
  ),
  4: (
    <>
      <path
        d="m50 4 10 16 17-7 0 18 17 5-12 14 12 14-17 5v18l-17-7-10 16-10-16-17 7V69L6 64l12-14L6 36l17-5V13l17 7z"
        fill="var(--toy-orange)"
      />
      <circle cx="50" cy="50" r="26" fill="var(--sunny)" />
      <path d="M41 41v4M59 41v4" strokeWidth="5" />
      <path d="M36 54h28q-2 13-14 13T36 54z" fill="var(--enamel)" />
    </>
  ),
  5: (
    <>
      <path d="M52 9C-8 14-6 96 56 92q24-3 34-26C50 82 30 36 52 9z" fill="var(--sunny)" />
      <path d="M17 31Q34-4 62 8q12 5 14 18Q62 18 50 22l-5 10q-14-7-28-1z" fill="var(--seat-purple)" />
      <circle cx="77" cy="29" r="6" fill="var(--enamel)" />
      <Sparkle x={68} y={50} size={1.3} />
      <Face x={31} y={58} />
    </>
  ),
  6: (
    <>
      <path d="M26 54C0 52 0 20 8 16q14 4 22 22M74 54c26-2 26-34 18-38q-14 4-22 22" fill="var(--sky)" />
      <path d="M28 52q-8 22-18 34 40 12 80 0-10-12-18-34z" fill="var(--berry)" />
      <path d={tooth} fill="var(--enamel)" transform="translate(7.5 14) scale(.85)" />
      <Crown x={50} y={31} size={1.2} />
      <Face x={50} y={52} size={1.1} />
    </>
  ),
};

import type { ReactElement } from "react";
import { Crown, Face, Shine } from "./parts";

/** A toy for each lesson on a trick, and a souvenir for each on a rule set, by the lesson's id. */
export const laterLessons: Record<string, ReactElement> = {
  twoForOne: (
    <>
      <path d="M31 60h38L50 96z" fill="var(--honey)" />
      <path d="m39 74 14-11M45 85l19-17M43 65l15 14" strokeWidth="1.5" />
      <circle cx="50" cy="27" r="18" fill="var(--mint)" />
      <circle cx="55" cy="9" r="5" fill="var(--seat-red)" />
      <path d="M27 54c0-32 46-32 46 0 9 10-6 15-11 9-6 7-18 7-24 0-5 6-20 1-11-9z" fill="var(--gum)" />
      <Shine d="M39 23q2-5 6-7" />
      <Face x={50} y={48} />
    </>
  ),
  threeForOne: (
    <>
      <path d="m27 62 23 22 23-22M50 50v34q-8 5 0 11" />
      <path d="M28 64C-12 44 16 6 38 26q14 18-10 38z" fill="var(--sky)" />
      <path d="M72 64c40-20 12-58-10-38Q48 44 72 64z" fill="var(--gum)" />
      <path d="M50 58C4 30 34 6 50 6s46 24 0 52l4 5h-8z" fill="var(--sunny)" />
      <path d="m50 83-11-6v12l22-12v12z" fill="var(--berry)" strokeWidth="2" />
      <Shine d="M37 21q2-5 7-7M15 36q1-4 4-6" />
      <Face x={50} y={30} />
    </>
  ),
  forks: (
    <>
      <path d="M26 58 17 40M74 58l9-18M24 68 9 72M28 76 16 86M76 68l15 4M72 76l12 10" strokeWidth="4" />
      <path d="M13 12C-4 32 14 50 28 38q9-12-2-25l-7 15z" fill="var(--seat-red)" />
      <path d="M87 12c17 20-1 38-15 26q-9-12 2-25l7 15z" fill="var(--seat-red)" />
      <ellipse cx="50" cy="65" rx="30" ry="21" fill="var(--toy-orange)" />
      <Shine d="M29 59q3-6 10-8" />
      <Face x={50} y={64} size={1.15} />
    </>
  ),
  traps: (
    <>
      <circle cx="44" cy="18" r="10" fill="var(--gum)" />
      <circle cx="80" cy="18" r="10" fill="var(--gum)" />
      <circle cx="62" cy="35" r="19" fill="var(--toy-gray)" />
      <Face x={62} y={33} size={0.85} />
      <path d="m8 62 26-19 58 7z" fill="var(--toy-cream)" />
      <path d="m8 62 84-12v12c-12 1-12 14 0 13v9L8 90z" fill="var(--sunny)" />
      <circle cx="25" cy="75" r="6" fill="var(--honey)" />
      <circle cx="48" cy="68" r="4" fill="var(--honey)" />
      <circle cx="65" cy="74" r="6.5" fill="var(--honey)" />
    </>
  ),
  twoKings: (
    <>
      <circle cx="69" cy="51" r="23" fill="var(--seat-blue)" />
      <circle cx="69" cy="46" r="23" fill="var(--sky)" />
      <Crown x={70} y={27} />
      <Face x={71} y={44} size={0.9} />
      <circle cx="32" cy="68" r="24" fill="var(--berry)" />
      <circle cx="32" cy="63" r="24" fill="var(--gum)" />
      <Crown x={30} y={43} />
      <Face x={32} y={63} />
    </>
  ),
  english: (
    <>
      <path d="M74 44c28-12 28 36-2 32l3-8c15 0 15-22 1-17zM28 76Q10 72 5 38h10q4 14 14 14z" fill="var(--sky)" />
      <circle cx="50" cy="19" r="6" fill="var(--berry)" />
      <path d="M34 36c2-16 30-16 32 0z" fill="var(--enamel)" />
      <path d="M34 36h32c22 14 18 44 0 51H34c-18-7-22-37 0-51z" fill="var(--sky)" />
      <path d="M24 74q26 8 52 0-4 10-10 13H34q-6-3-10-13z" fill="var(--enamel)" />
      <Shine d="M28 54q2-7 8-11" />
      <Face x={50} y={58} size={1.1} />
    </>
  ),
  international: (
    <>
      <path d="M46 74h8v10q16 1 16 10H30q0-9 16-10z" fill="var(--toy-orange)" />
      <circle cx="50" cy="42" r="35" fill="var(--sky)" />
      <path d="M22 21q9-12 24-14 7 11-5 15-9 1-10 10-8 4-9-11z" fill="var(--toy-lime)" />
      <path d="M70 13q14 11 15 28-9 2-11-8-14-8-4-20zM36 74q0-14 14-11 10-8 22 6-16 13-36 5z" fill="var(--toy-lime)" />
      <Face x={50} y={42} size={1.1} />
    </>
  ),
  russian: (
    <>
      <path d="M30 40C16-6 84-6 70 40c16 20 12 44-2 53H32c-14-9-18-33-2-53z" fill="var(--seat-red)" />
      <ellipse cx="50" cy="72" rx="18" ry="16" fill="var(--toy-cream)" />
      <circle cx="50" cy="29" r="16" fill="var(--toy-cream)" />
      <path d="M35 25q4-12 15-12t15 12q-11 0-15-7-4 7-15 7z" fill="var(--sunny)" strokeWidth="2" />
      <path d="m50 48-13 7V46l26 9v-9z" fill="var(--sunny)" strokeWidth="2" />
      <path
        d="M45 67c-2-10 12-10 10 0 10-2 10 12 0 10 2 10-12 10-10 0-10 2-10-12 0-10z"
        fill="var(--sky)"
        strokeWidth="2"
      />
      <Face x={50} y={32} size={0.7} />
    </>
  ),
  brazilian: (
    <>
      <rect x="10" y="76" width="64" height="8" rx="4" fill="var(--toy-brown)" />
      <path d="M66 78q6-22 26-16-4 20-26 16z" fill="var(--toy-lime)" />
      <path d="M14 40C10 4 56 4 56 34c8 28-4 42-22 43l-6 17H14l4-24q-8-12-4-30z" fill="var(--seat-blue)" />
      <path d="M30 32c0-20 26-18 26 2q4 16 0 24-26 2-26-26z" fill="var(--sunny)" />
      <path d="M51 19c26-10 46 4 43 28Q76 36 53 40z" fill="var(--toy-orange)" />
      <path d="M53 32q24-5 38 10M20 48q0 18 14 18" />
      <path d="M42 28v3" strokeWidth="5" />
    </>
  ),
  pool: (
    <>
      <path d="M76 28q12 4 19 1-2 14-21 11z" fill="var(--toy-orange)" />
      <path d="M10 44q14 12 34 4C26 6 86-2 80 36q-1 8-8 13c24 14 8 36-22 36Q8 86 10 44z" fill="var(--sunny)" />
      <path d="M28 60q12 5 28 0-2 16-15 14-10-2-13-14z" fill="var(--honey)" />
      <path d="M6 92q-2-18 14-10 10-9 20 0 10-9 20 0 10-9 20 0 16-8 14 10z" fill="var(--sky)" />
      <path d="M66 26v3" strokeWidth="5" />
      <Shine d="M47 26q2-6 8-8" />
    </>
  ),
  italian: (
    <>
      <path d="M16 24q34-14 68 0L50 94z" fill="var(--sunny)" />
      <path d="M14 17q36-20 72 0c8 6 2 16-6 12q-30-14-60 0c-8 4-14-6-6-12z" fill="var(--toy-orange)" />
      <circle cx="37" cy="36" r="6" fill="var(--seat-red)" />
      <circle cx="50" cy="72" r="6" fill="var(--seat-red)" />
      <path d="M56 38q2-11 14-8-1 11-14 8z" fill="var(--seat-green)" strokeWidth="2" />
      <Face x={50} y={52} size={0.9} />
    </>
  ),
  spanish: (
    <>
      <path d="M50 82 6 48q-2-16 12-18 4-14 19-11 13-11 26 0 15-3 19 11 14 2 12 18z" fill="var(--seat-red)" />
      <path d="M18 30 50 82 37 19M63 19 50 82l32-52" strokeWidth="1.5" />
      <Shine d="M15 42h.1M30 30h.1M50 24h.1M70 30h.1M85 42h.1" />
      <path d="M50 82 22 60c10-30 46-30 56 0z" fill="var(--sunny)" />
      <circle cx="50" cy="83" r="6" fill="var(--toy-brown)" />
      <Face x={50} y={56} size={0.9} />
    </>
  ),
  czech: (
    <>
      <path d="M50 22V12M32 68 17 76M68 68l15-8" strokeWidth="4" />
      <circle cx="50" cy="10" r="5" fill="var(--seat-red)" />
      <circle cx="14" cy="78" r="6" fill="var(--sunny)" />
      <circle cx="86" cy="58" r="6" fill="var(--sunny)" />
      <path d="M35 84h11v10H32zM54 84h11l3 10H54zM17 32h66v14H17z" fill="var(--seat-blue)" />
      <rect x="31" y="58" width="38" height="28" rx="6" fill="var(--toy-gray)" />
      <rect x="23" y="20" width="54" height="39" rx="10" fill="var(--toy-gray)" />
      <rect x="30" y="27" width="40" height="25" rx="6" fill="var(--mint)" />
      <path d="M50 80c-18-11-5-19 0-11 5-8 18 0 0 11z" fill="var(--seat-red)" strokeWidth="2" />
      <Face x={50} y={38} />
    </>
  ),
};

import type { ReactElement } from "react";

const looks = [
  { skin: "#f7c59f", shirt: "var(--seat-blue)", hair: "M22 46C18 8 82 8 78 46 66 42 58 36 54 29 47 38 35 44 22 46z" },
  {
    skin: "#b9784d",
    shirt: "var(--seat-green)",
    hair: "M22 45A13 13 0 1 1 33 23Q50 12 67 23A13 13 0 1 1 78 45Q62 44 50 31 38 44 22 45z",
  },
] as const;

/** The child in seat 0 or their friend, drawn to stand beside the computer's toys. It is decorative. */
export function Child({ friend = false, cheering = false }: { friend?: boolean; cheering?: boolean }): ReactElement {
  const { skin, shirt, hair } = looks[friend ? 1 : 0];
  return (
    <svg className="character" data-mood={cheering ? "cheering" : "happy"} viewBox="0 0 100 100" aria-hidden="true">
      <path d="M24 97c0-30 52-30 52 0z" fill={shirt} />
      <circle cx="50" cy="50" r="28" fill={skin} />
      <path d={hair} fill={friend ? "var(--plum)" : "var(--toy-brown)"} />
      <path d="M30 61h3M67 61h3" stroke="var(--berry)" strokeOpacity=".35" strokeWidth="6" />
      <path d={cheering ? "M35 54q5-8 10 0M55 54q5-8 10 0" : "M40 50v4M60 50v4"} strokeWidth={cheering ? 3.5 : 5.5} />
      <path d={cheering ? "M43 63h14q-1 8-7 8t-7-8z" : "M43 64q7 7 14 0"} fill={cheering ? "var(--plum)" : "none"} />
    </svg>
  );
}

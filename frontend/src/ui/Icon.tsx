import type { ReactElement } from "react";

const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const speaker = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
const eye = "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0z";

const outlines = {
  alert: `${ring}M12 7.5v5M12 16.3v.2`,
  back: "M14.5 5.5 8 12l6.5 6.5",
  box: "M3.5 4.5h17V9h-17zM5 9v10.5h14V9M10 13h4",
  bulb: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10.5 20.5h3",
  card: "M3 5.5h18v13H3zM6.5 9h3v3h-3zM13 10.5h4.5M6.5 15.3h11",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: `${ring}M12 7.5V12l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  crown: "M5 18.5 3.5 8l5 4L12 5.5l3.5 6.5 5-4L19 18.5z",
  dice: "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14",
  equal: "M5.5 9h13M5.5 15h13",
  eye: `${eye}M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z`,
  eyeOff: `${eye}M4.5 20l15-16`,
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  flip: "M8 20V5M4 8.5 8 4.5l4 4M16 4v15M12 15.5l4 4 4-4",
  globe: `${ring}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  home: "M3 12l9-8.5 9 8.5M5.5 10v10H10v-5.5h4V20h4.5V10",
  info: `${ring}M12 11.5v5M12 7.7v.2`,
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
  lock: "M5.5 10.5h13V20h-13zM8.5 10.5V7.5a3.5 3.5 0 0 1 7 0v3M12 14.5v1.5",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  mute: `${speaker}M16.5 9.5l5 5M21.5 9.5l-5 5`,
  next: "m9.5 5.5 6.5 6.5-6.5 6.5",
  offline: "M3 9.5c5-5 13-5 18 0M6.5 13.5c3-3 8-3 11 0M12 18v.2M4.5 20l15-16",
  pause: "M7 5.5h2.5v13H7zM14.5 5.5H17v13h-2.5z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1.5-6.5 13.5-6.5 15 0",
  play: "M7.5 5v14L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 13.5h10V20H7z",
  redo: "m15 5 4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13",
  restart: "M4.5 4.5v5h5M5 9.5A7.7 7.7 0 1 1 4.8 14.5",
  screen: "M3.5 5h17v11.5h-17zM8.5 20h7",
  sliders: "M4 7.5h16M4 16.5h16M9 4.5v6M15 13.5v6",
  smile: `${ring}M9 9.5v.5M15 9.5v.5M8.5 14c1.8 2.5 5.2 2.5 7 0`,
  sound: `${speaker}M15.5 9.5c1.3 1.4 1.3 3.6 0 5M18.5 6.5c3 3 3 8 0 11`,
  star: "m12 3.5 2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
  trash: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 3.5 5M16.5 6H20c0 3.5-1.5 5-3.5 5M12 14.5V20M8 20h8",
  wifi: "M3 9.5c5-5 13-5 18 0M6.5 13.5c3-3 8-3 11 0M12 18v.2",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H11",
};

export type IconName = keyof typeof outlines;

/** A picture in the colour and size of the text. It is hidden from screen readers, so it needs words beside it. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" data-name={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}

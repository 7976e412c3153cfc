import { catalogue } from "../../../ui/catalogue";

export const words = catalogue({
  en: {
    form: "Options",
    settings: {
      players: { label: "Players", less: "One player fewer", more: "One player more" },
      connect: { label: "Connect", less: "A shorter run", more: "A longer run" },
      rows: { label: "Rows", less: "One row fewer", more: "One row more" },
      columns: { label: "Columns", less: "One column fewer", more: "One column more" },
      winsNeeded: { label: "Rounds to win", less: "One round fewer", more: "One round more" },
      turnSeconds: { label: "Seconds a turn", less: "Less time", more: "More time" },
    },
    range: (min: number, max: number) => `${min}–${max}`,
    off: "off",
    preview: (columns: number, rows: number, connect: number) => `${connect} in a row, on ${columns} × ${rows}`,
    player: (number: number) => `Player ${number}`,
    nameOf: (number: number) => `Name of player ${number}`,
    colorOf: (number: number) => `Colour of player ${number}`,
    pickAgain: "Pick colours again",
    unrated: "Only two players connecting 4 on 7 × 6 are rated.",
    start: "Start",
    outOfRange: (min: number, max: number) => `Use a whole number from ${min} to ${max}.`,
    nobody: "Give at least one seat to a person.",
    noName: "Type a name.",
    longName: (max: number) => `Use at most ${max} characters.`,
    invisibleName: "Leave out invisible characters.",
    noColor: "Pick a colour.",
  },
});

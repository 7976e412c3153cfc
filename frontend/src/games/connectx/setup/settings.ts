export const ranges = {
  players: { min: 2, max: 5, step: 1, standard: 2 },
  connect: { min: 2, max: 7, step: 1, standard: 4 },
  rows: { min: 2, max: 12, step: 1, standard: 6 },
  columns: { min: 2, max: 16, step: 1, standard: 7 },
  winsNeeded: { min: 1, max: 20, step: 1, standard: 3 },
  turnSeconds: { min: 0, max: 600, step: 5, standard: 0 },
};

export type Setting = keyof typeof ranges;

/** In the order of the form. */
export const settings = Object.keys(ranges) as Setting[];

/** The number that was typed, if it is whole and within range. */
export function read(setting: Setting, typed: string): number | undefined {
  const { min, max } = ranges[setting];
  const value = Number(typed);
  return typed.trim() !== "" && Number.isInteger(value) && value >= min && value <= max ? value : undefined;
}

/** The allowed number that is closest to what was typed. */
export function nearest(setting: Setting, typed: string): number {
  const { min, max, standard } = ranges[setting];
  const value = Number.parseFloat(typed);
  return Number.isNaN(value) ? standard : Math.min(max, Math.max(min, Math.round(value)));
}

/** One press of plus or minus. From a number that is not allowed, it goes to the nearest that is. */
export function stepped(setting: Setting, typed: string, direction: 1 | -1): string {
  const value = read(setting, typed);
  return String(nearest(setting, value === undefined ? typed : String(value + direction * ranges[setting].step)));
}

const units = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** A length of time in the largest unit of which it holds two, such as "90 sec" or "14 min". */
export function formatDuration(ms: number, locale: string): string {
  const [unit, size] = units.find(([, size]) => ms >= 2 * size) ?? ["second", 1_000];
  return new Intl.NumberFormat(locale, { style: "unit", unit }).format(Math.round(ms / size));
}

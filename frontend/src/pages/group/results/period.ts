/** How many days each of the ready periods has, up to and with today. */
const lengths = { today: 1, week: 7, month: 30 };

export const periods = ["today", "week", "month", "all", "dates"] as const;

/** The date in a time zone, written like 2026-03-31. */
export function dateIn(timeZone: string, now: Date): string {
  const parts = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  const { year, month, day } = Object.fromEntries(parts.formatToParts(now).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** The first day of a period that ends today. Days are counted in UTC, where none is short or long. */
export function firstDayOf(period: keyof typeof lengths, today: string): string {
  const day = new Date(today);
  day.setUTCDate(day.getUTCDate() - lengths[period] + 1);
  return day.toISOString().slice(0, 10);
}

// Days are "2026-03-09" and months "2026-03". The server has applied the time zone, so all arithmetic is in UTC.

export const monthOf = (day: string): string => day.slice(0, 7);

export function addMonths(month: string, count: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return monthOf(date.toISOString());
}

/** The whole weeks, Monday first, that hold a month. The first and last may reach into its neighbours. */
export function weeksOf(month: string): string[][] {
  const date = new Date(month);
  date.setUTCDate(1 - ((date.getUTCDay() + 6) % 7));
  const weeks: string[][] = [];
  while (monthOf(date.toISOString()) <= month) {
    const week: string[] = [];
    for (; week.length < 7; date.setUTCDate(date.getUTCDate() + 1)) week.push(date.toISOString().slice(0, 10));
    weeks.push(week);
  }
  return weeks;
}

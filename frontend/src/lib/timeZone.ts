/** The device's time zone, which tells the server where the reader's days begin. */
export function deviceZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // A browser that cannot tell its zone gives this name or none. The server would refuse either.
  return !timeZone || timeZone === "Etc/Unknown" ? "UTC" : timeZone;
}

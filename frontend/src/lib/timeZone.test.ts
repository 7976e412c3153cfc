import { expect, onTestFinished, test, vi } from "vitest";
import { deviceZone } from "./timeZone";

test.each([
  ["Europe/Madrid", "Europe/Madrid"],
  ["Etc/Unknown", "UTC"],
  ["", "UTC"],
])("a browser that reports the zone %j is taken to be in %s", (timeZone, sent) => {
  const options = { ...new Intl.DateTimeFormat().resolvedOptions(), timeZone };
  const reported = vi.spyOn(Intl.DateTimeFormat.prototype, "resolvedOptions").mockReturnValue(options);
  onTestFinished(() => reported.mockRestore());
  expect(deviceZone()).toBe(sent);
});

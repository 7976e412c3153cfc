import { afterEach, expect, test } from "vitest";
import { activate, formatDate, formatList, formatNumber, formatScore, loadMessages, t, withoutIsolates } from "./i18n";

async function speak(language: string, locale = language): Promise<void> {
  await loadMessages(language, "first");
  activate({ language, locale });
}

afterEach(() => speak("en"));

const isolated = (text: string): string => `\u2068${text}\u2069`;

test("an English sentence isolates only a name that runs the other way", () => {
  expect(t("frame.loggedInAs", { name: "Ваня" })).toBe("Logged in as Ваня");
  expect(t("frame.loggedInAs", { name: "ليلى" })).toBe(`Logged in as ${isolated("ليلى")}`);
  expect(formatList(["ليلى", "عمر", "Bo"])).toBe(`${isolated("ليلى")}, ${isolated("عمر")}, and Bo`);
});

test("an Arabic sentence isolates names, and the marks can be taken out", async () => {
  await speak("ar");
  expect(t("frame.loggedInAs", { name: "Ana G." })).toContain(isolated("Ana G."));
  expect(withoutIsolates(t("table.said", { name: "Bo", text: formatScore([2, 1]) }))).toBe("Bo: 2–1");
});

test("a value that picks a branch of an Arabic message still picks it", async () => {
  await speak("ar");
  expect(t("freeboard.hintPasted", { size: 8, turn: "red" })).toContain("الأحمر");
});

test("Arabic has Western digits and months in every region", async () => {
  await speak("ar", "ar-sa");
  expect(formatNumber(1500)).toBe("1,500");
  expect(formatDate(new Date(2030, 5, 15), { year: "numeric" })).toBe("2030");
});

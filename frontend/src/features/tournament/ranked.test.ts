import { afterAll, expect, test } from "vitest";
import { activate, loadMessages, withoutIsolates } from "../../lib/i18n";
import { describePoints } from "./ranked";

afterAll(() => activate({ language: "en", locale: "en" }));

test.each([
  ["en", "0 points, ½ point, 1 point, 1½ points, 2 points, 4½ points, 5 points"],
  ["es", "0 puntos, ½ punto, 1 punto, 1½ puntos, 2 puntos, 4½ puntos, 5 puntos"],
  ["fr", "0 point, ½ point, 1 point, 1½ point, 2 points, 4½ points, 5 points"],
  ["nl", "0 punten, ½ punt, 1 punt, 1½ punt, 2 punten, 4½ punt, 5 punten"],
  ["pt", "0 pontos, ½ ponto, 1 ponto, 1½ ponto, 2 pontos, 4½ pontos, 5 pontos"],
  ["ru", "0 очков, ½ очка, 1 очко, 1½ очка, 2 очка, 4½ очка, 5 очков"],
  ["ar", "0 نقطة, ½ نقطة, نقطة واحدة, 1½ نقطة, نقطتان, 4½ نقطة, 5 نقاط"],
])("whole and half points take their own plurals in %s", async (language, words) => {
  await loadMessages(language, "first");
  activate({ language, locale: language });
  expect(withoutIsolates([0, 0.5, 1, 1.5, 2, 4.5, 5].map(describePoints).join(", "))).toBe(words);
});

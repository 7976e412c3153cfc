import { expect, test } from "vitest";
import { chooseVoice } from "./speech";

const voices = [
  { lang: "es-MX", localService: false },
  { lang: "es-ES", localService: true },
  { lang: "en-US", localService: true },
  { lang: "en_GB", localService: true },
  { lang: "fr-FR", localService: false },
  { lang: "pt-PT", localService: true },
  { lang: "pt-BR", localService: true },
];

test.each([
  ["en", "en-gb", "en_GB"],
  ["en", "en", "en-US"],
  ["es", "es-mx", "es-ES"],
  ["pt", "pt", "pt-BR"],
  ["pt", "pt-pt-u-nu-latn", "pt-PT"],
  ["fr", "fr-fr", undefined],
])("a reader of %s in %s hears the local voice %s", (language, locale, lang) => {
  expect(chooseVoice(voices, language, locale)?.lang).toBe(lang);
});

test("a joke voice reads only if there is no other", () => {
  const [flo, bahh, samantha] = [
    "com.apple.eloquence.en-US.Flo",
    "com.apple.speech.synthesis.voice.Bahh",
    "com.apple.voice.compact.en-US.Samantha",
  ].map((voiceURI) => ({ lang: "en-US", localService: true, voiceURI }));
  expect(chooseVoice([flo, bahh, samantha], "en", "en")).toBe(samantha);
  expect(chooseVoice([flo, bahh], "en", "en")).toBe(flo);
});

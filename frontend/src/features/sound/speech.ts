import { useEffect, useSyncExternalStore } from "react";
import { language, locale, withoutIsolates } from "../../lib/i18n";
import { usePreference } from "../../lib/preference";
import { soundOn } from "./sound";

type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "voiceURI">;

/** Apple lists its robot and joke voices among the others, and often first. */
const isNovelty = ({ voiceURI }: Voice): boolean => /eloquence|speech\.synthesis\.voice/i.test(voiceURI);

/** Picks a voice for the reader's region, or else for their language. A remote one would send the words to another host. */
export function chooseVoice<V extends Voice>(voices: readonly V[], language: string, locale: string): V | undefined {
  // Android writes "en_GB".
  const tagOf = (voice: V): string => voice.lang.toLowerCase().replace("_", "-");
  const all = voices.filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language);
  const local = all.every(isNovelty) ? all : all.filter((voice) => !isNovelty(voice));
  // With no region, this gives the one where most speakers live, such as Brazil for Portuguese.
  const { region } = new Intl.Locale(locale).maximize();
  return local.find((voice) => tagOf(voice) === `${language}-${region}`.toLowerCase()) ?? local[0];
}

function findVoice(): SpeechSynthesisVoice | undefined {
  return chooseVoice(window.speechSynthesis?.getVoices() ?? [], language, locale);
}

/** Browsers list their voices some time after the page has loaded. Older Safari has no event for it. */
function watchVoices(listener: () => void): () => void {
  window.speechSynthesis?.addEventListener?.("voiceschanged", listener);
  return () => window.speechSynthesis?.removeEventListener?.("voiceschanged", listener);
}

function speak(text: string): void {
  const voice = findVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(withoutIsolates(text));
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
}

let unlocked = false;

/**
 * iOS ignores speech that comes of a timer or an answer, until the page has once spoken inside a press.
 * So the first press on the pages that call this speaks an empty text.
 */
export function useSpeechUnlock(): void {
  useEffect(() => {
    function unlock(): void {
      const voice = !unlocked && soundOn.get() && findVoice();
      if (!voice) return;
      unlocked = true;
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
    }
    // A piece that is dragged ends in no click.
    const presses = ["touchend", "click"];
    for (const type of presses) addEventListener(type, unlock, { capture: true, passive: true });
    return () => {
      for (const type of presses) removeEventListener(type, unlock, { capture: true });
    };
  }, []);
}

/**
 * Reads a text aloud whenever it or the occasion changes, if sound is on and the browser has a voice of its own. If so
 * it gives a function that reads it again.
 */
export function useSpoken(text: string, occasion: unknown): (() => void) | undefined {
  const hasVoice = useSyncExternalStore(watchVoices, () => findVoice() !== undefined);
  const [on] = usePreference(soundOn);
  const speaks = hasVoice && on;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same words are said again on a new occasion
  useEffect(() => {
    if (!speaks) return;
    speak(text);
    return () => speechSynthesis.cancel();
  }, [speaks, text, occasion]);
  return speaks ? () => speak(text) : undefined;
}

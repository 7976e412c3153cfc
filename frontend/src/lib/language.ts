import { catalogues } from "virtual:catalogues";
import { type DependencyList, useMemo, useSyncExternalStore } from "react";
import { backoff } from "./backoff";
import { channel } from "./channel";
import { activate, direction, language, loadMessages } from "./i18n";
import { preference } from "./preference";
import { reloadIfUpgraded } from "./upgrade";

const chosen = preference<string | undefined>("language", undefined, isLanguage);
const changes = channel();
const started = new Promise<void>((resolve) => changes.subscribe(() => resolve()));
let lastWanted: string | undefined;

function isLanguage(value: unknown): value is string {
  return typeof value === "string" && Object.hasOwn(catalogues, value);
}

/**
 * Takes the remembered language, or else the first that the browser asks for and the site has. The locale adds the
 * browser's region for that language, since Mexico and Spain write numbers differently.
 */
export function negotiate(asked: readonly string[], remembered?: string): { language: string; locale: string } {
  // `Intl` throws on a tag such as "en-US@posix", which some browsers report.
  const tags = asked.flatMap((tag) => /^[a-z]{2}\b(-([a-z]{2}|\d{3})\b)?/.exec(tag.toLowerCase())?.[0] ?? []);
  const language = remembered ?? tags.map((tag) => tag.slice(0, 2)).find(isLanguage) ?? "en";
  return { language, locale: tags.find((tag) => tag.startsWith(language)) ?? language };
}

/** Loads a language and shows the page in it. If that fails the page stays as it is, and the answer is false. */
async function show(wanted: string | undefined, parts: ("first" | "rest")[] = ["first", "rest"]): Promise<boolean> {
  const next = negotiate(navigator.languages, wanted);
  lastWanted = next.language;
  try {
    await Promise.all(parts.map((part) => loadMessages(next.language, part)));
  } catch {
    void reloadIfUpgraded();
    return false;
  }
  // A slow catalogue must not undo a later choice.
  if (lastWanted === next.language) {
    activate(next);
    document.documentElement.lang = next.language;
    document.documentElement.dir = direction;
    changes.send();
  }
  return true;
}

/** Loads the words of the first page, trying until it can. `?language=` in the address is obeyed and not remembered. */
export async function startLanguage(onFailure: () => void): Promise<void> {
  const inAddress = new URLSearchParams(location.search).get("language");
  for (let failures = 0; !(await show(isLanguage(inAddress) ? inAddress : chosen.get(), ["first"])); failures++) {
    onFailure();
    await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
  }
}

/** Loads the messages that the first page did without. A switch of language loads them all. */
export async function loadOtherMessages(): Promise<void> {
  await started;
  await loadMessages(language, "rest");
}

/** Changes the language and remembers it. */
export async function switchLanguage(next: string): Promise<boolean> {
  const loaded = await show(next);
  if (loaded) chosen.set(language);
  return loaded;
}

/** Changes the language for one person at a shared screen, until `returnLanguage`. */
export function borrowLanguage(next: string): Promise<boolean> {
  return show(next);
}

export function returnLanguage(): Promise<boolean> {
  return show(chosen.get());
}

/** The page's language. `App` follows it, so other components need this only if they depend on the language itself. */
export function useLanguage(): string {
  return useSyncExternalStore(changes.subscribe, () => language);
}

/** `useMemo` for a value that holds messages, and so has to be made again in a new language. */
export function useMemoOfWords<Value>(make: () => Value, dependencies: DependencyList): Value {
  // biome-ignore lint/correctness/useExhaustiveDependencies: The caller's list is checked in its place.
  return useMemo(make, [...dependencies, useLanguage()]);
}

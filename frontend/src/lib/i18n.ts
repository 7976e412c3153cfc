import { catalogues } from "virtual:catalogues";
import { IntlMessageFormat } from "intl-messageformat";
import { createElement, Fragment, type ReactNode } from "react";
import type english from "../../languages/en.json";

/** Names a message of the catalogues in frontend/languages. */
export type MessageKey = keyof typeof english;

type Value = string | number | boolean | Date;
type Parsed = ReturnType<IntlMessageFormat["getAst"]>;
type Messages = Partial<Record<MessageKey, string | Parsed>>;
type Part = "first" | "rest";

/** The styles that a message can name beside ICU's own, as in `{at, date, moment}`. */
const styles = {
  date: {
    day: { day: "numeric", month: "short" },
    deadline: { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
    moment: { dateStyle: "medium", timeStyle: "short" },
    weekday: { weekday: "long", hour: "numeric", minute: "2-digit" },
  },
  number: { seconds: { style: "unit", unit: "second", maximumFractionDigits: 1 } },
} as const;

/** The page's language. It can change at any time, so nothing that depends on it belongs in a constant. */
export let language = "en";

/** The language with the reader's region, for every `Intl` format. */
export let locale = "en";

/** Which way the page's language is written. */
export let direction = "ltr";

const loaded: Record<string, Messages> = {};
const requests = new Map<string, Promise<Messages>>();
const formats = new Map<MessageKey, IntlMessageFormat>();

/**
 * Fetches a language's messages: the `first`, which are all that the first script can show, or the `rest`. They are
 * data and not scripts, since a browser never asks again for a script that once failed to load.
 */
export async function loadMessages(wanted: string, part: Part): Promise<void> {
  const address = catalogues[wanted]?.[part];
  if (!address) throw new Error(`There is no catalogue for ${wanted}.`);
  const request = requests.get(address) ?? fetchMessages(address);
  requests.set(address, request);
  const messages = await request.catch((error: unknown) => {
    requests.delete(address);
    throw error;
  });
  loaded[wanted] = { ...loaded[wanted], ...messages };
}

async function fetchMessages(address: string): Promise<Messages> {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(`${address} answered ${answer.status}.`);
  return answer.json();
}

/** Changes to a language whose messages are loaded. */
export function activate(next: { language: string; locale: string }): void {
  language = next.language;
  // Boards, moves and clocks have Western digits and charts have Western months, whatever the region is used to.
  locale = `${next.locale}-u-ca-gregory-nu-latn`;
  direction = catalogues[language]?.direction ?? "ltr";
  formats.clear();
}

/** A message in the page's language, with its placeholders filled. */
export function t(key: MessageKey, values?: Record<string, Value>): string {
  return format(key, values) as string;
}

/** As `t`, for a message with tags such as `<link>Log in</link>`. Each tag's function draws what the tag holds. */
export function rich(key: MessageKey, values: Record<string, Value | ((inside: ReactNode[]) => ReactNode)>): ReactNode {
  return createElement(Fragment, null, ...[format(key, values)].flat());
}

function format(key: MessageKey, values: Parameters<typeof rich>[1] | undefined): ReactNode {
  const message = loaded[language]?.[key];
  if (message === undefined) throw new Error(`The message ${key} is not loaded.`);
  if (typeof message === "string") return message;
  const formatter = formats.get(key) ?? new IntlMessageFormat(message, locale, styles);
  formats.set(key, formatter);
  const filled = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === "string" && !selectsBy(message, name) ? isolate(value) : value,
  ]);
  return formatter.format<ReactNode>(Object.fromEntries(filled));
}

/** Whether a value picks one of a message's branches, as `color` does in `{color, select, red {…}}`. */
function selectsBy(message: Parsed, name: string): boolean {
  return message.some((part) =>
    "options" in part
      ? part.value === name || Object.values(part.options).some(({ value }) => selectsBy(value, name))
      : "children" in part && selectsBy(part.children, name),
  );
}

/**
 * Gives a text its own direction inside a sentence, as `<bdi>` does, so that a name or a move such as 9-14 neither
 * turns round nor pulls its neighbours along. Left-to-right text on a left-to-right page needs no marks and gets none.
 */
export function isolate(text: string): string {
  const needed = direction === "rtl" ? text : /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);
  return needed ? `\u2068${text}\u2069` : text;
}

/** Takes out the invisible marks that give values their own direction, for a text that leaves the page: some programs draw them as boxes. */
export function withoutIsolates(text: string): string {
  return text.replace(/[\u2066-\u2069]/g, "");
}

/** Tells a key from other text, such as one built on a code that only a newer server knows. */
export function hasMessage(key: string): key is MessageKey {
  return key in (loaded[language] ?? {});
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale, options);
}

export function formatDate(date: Date, options: Intl.DateTimeFormatOptions): string {
  return date.toLocaleString(locale, options);
}

/**
 * A score such as 2–0 that runs the way the page does, for a sentence that names the players in the same order. Left
 * alone it would run from the left, and in Arabic give each player the other's figure.
 */
export function formatScore(figures: readonly (string | number)[]): string {
  const score = figures.join("–");
  return direction === "rtl" ? `\u2067${score}\u2069` : score;
}

export function formatList(items: readonly string[], style?: Intl.ListFormatStyle): string {
  return new Intl.ListFormat(locale, { style }).format(items.map(isolate));
}

import type { Schemas } from "../../../api/types";
import { catalogue } from "../../../ui/catalogue";
import { locale } from "../../../ui/language";

type Amount = Schemas["LibraryAmount"];

const n = (count: number): string => count.toLocaleString(locale);
const games = (count: number): string => (count === 1 ? "1 game" : `${n(count)} games`);

export const words = catalogue({
  en: {
    title: "Library",
    emptyTitle: "Your shelf is empty",
    emptyText: "Bring in checkers games from PDN files, and replay them with their comments and variations.",

    importTitle: "Import",
    import: "Import",
    choose: "Choose a file",
    paste: "Paste PDN",
    pasteLabel: "PDN text",
    pasteSample: "1. 11-15 23-19 2. 8-11 22-17 *",
    pastedName: "Pasted games",
    dropHint: (limit: string) => `Or drop a PDN file here, up to ${limit}.`,
    letGo: "Let go to import it.",
    sending: (name: string) => `Sending ${name}`,
    cancel: "Cancel",
    notImported: (name: string, why: string) => `${name} was not imported. ${why}`,
    nothingInIt: "It is empty.",
    tooLarge: (limit: string) => `A file may be up to ${limit}. Split it, and import the parts.`,
    noRoom: "Your library has no room for it. Delete a file first.",
    cancelled: "You cancelled it.",
    oneAtATime: "Another file is on its way. Try again once it is in.",

    files: "Files",
    quota: (bytes: string, allBytes: string, used: Amount, quota: Amount) =>
      `Room used: ${bytes} of ${allBytes}, ${n(used.files)} of ${n(quota.files)} files, ${n(used.games)} of ${games(quota.games)}`,
    status: {
      queued: "Waiting its turn…",
      importing: "Reading the games…",
      done: "Imported",
      full: "The library filled up before the end of this file. Delete another file, then read this one again.",
      failed: "Something went wrong on our side before the end of this file. Read it again.",
    },
    read: (count: number) => `${games(count)} read`,
    taken: (rules: string, inferred: boolean, count: number | undefined) =>
      `${rules}${inferred ? ", inferred" : ""}${count === undefined ? "" : ` (${games(count)})`}`,
    otherRules: "Change rules",
    readAgain: "Read again",
    rulesTitle: "Read it again",
    rulesText: "Which rules were these games played by?",
    infer: "Work it out for me",
    delete: "Delete",
    deleteFile: (name: string) => `Delete ${name}`,
    deleteTitle: (name: string) => `Delete ${name}?`,
    deleteText: "Its games leave your library. Your scores stay as they are.",

    refused: (count: number) => `${n(count)} refused`,
    refusalsTitle: "Refused games",
    place: (game: number, line: number, move: string) => `Game ${n(game)}, line ${n(line)}${move && `, move ${move}`}`,
    showMore: "Show more",
    unlisted: (count: number) => `And ${n(count)} more, which are not listed.`,

    games: "Games",
    search: "Search",
    searchHint: "Player, event or year",
    file: "File",
    allFiles: "All files",
    noneMatch: "No game has all of those words. Try fewer.",
    noGames: "No games could be read here. Look at those that were refused, or change the rules.",
    pages: "Pages",
    page: (page: number) => `Page ${n(page)}`,
    previous: "Previous page",
    next: "Next page",
    versus: (first: string, second: string) => `${first} – ${second}`,
    number: (number: number) => `Game ${n(number)}`,
    length: (count: number) => (count === 1 ? "1 move" : `${n(count)} moves`),

    goneTitle: "That game is not in your library",
    goneText: "A library is private, and a file that is read again gives its games new links.",
    toLibrary: "Open the library",
    won: (name: string) => `${name} won`,
    drawn: "Drawn",
    noResult: "No result",
    moves: "Moves",
    noMoves: "This game has no moves.",
    moveNumber: (number: number, leads: boolean) => `${number}${leads ? "." : "…"}`,
    variation: (move: string) => `Instead of ${move}`,
    mainLine: "Main line",
    hasVariations: "It has a variation: press the down arrow.",
    keys: "The up and down arrow keys choose among variations. Escape returns to the main line.",
  },
});

/** Why a game was refused, by the server's code for it. */
export const causeWords = catalogue<Record<string, string>>({
  en: {
    syntax: "The text here is not PDN.",
    illegal_move: "The rules don’t allow this move.",
    ambiguous_move: "This capture could go more than one way, and the later moves don’t tell which.",
    unsupported_variant: "This is a kind of checkers that the site does not play.",
    bad_fen: "The starting position could not be read.",
    bad_result: "The result is not clear.",
    too_deep: "Its variations are nested too deeply.",
    too_long: "The game is too long.",
  },
});

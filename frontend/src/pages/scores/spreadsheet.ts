import writeExcelFile, { type Cell } from "write-excel-file/universal";
import { reasonFor } from "../../features/table/result";
import { seatName } from "../../features/table/seats";
import { categoryName } from "../../games/game";
import { findGame } from "../../games/registry";
import { direction, type MessageKey, t, withoutIsolates } from "../../lib/i18n";
import type { Score } from "../../session/types";

// The history as an Excel workbook. In CSV the separator, the decimal mark and the order of a date would depend on
// settings of the reader's computer that no page can see. Here each cell has a type, so a name is never a formula.

interface Column {
  heading: MessageKey;
  /** In characters. */
  width: number;
  cell: (score: Score) => Cell;
}

const msPerDay = 86_400_000;
const dateCodes: Partial<Record<string, string>> = { day: "dd", month: "mm", year: "yyyy" };

/** Excel's code for a date and time in the order of the device's region. Excel shows its own separator in place of each slash. */
function dateFormat(): string {
  const order = new Intl.DateTimeFormat(undefined, { calendar: "gregory" }).formatToParts(0);
  return `${order.flatMap(({ type }) => dateCodes[type] ?? []).join("/")} hh:mm`;
}

/** A spreadsheet has no time zones, so it is given the time that the reader's clock showed. */
function onTheClock(moment: string): Date {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
}

function opponents({ game, seats, seat }: Score): string {
  return seats.flatMap((other, number) => (number === seat ? [] : seatName(other, game))).join(", ");
}

const ownWords = (score: Score) => findGame(score.game)?.scoreRow?.(score);
const rules = (score: Score) => categoryName(findGame(score.game), score.category);
const finishedFormat = dateFormat();

const columns: Column[] = [
  {
    heading: "scores.date",
    width: 18,
    cell: (score) => ({ value: onTheClock(score.finishedAt), format: finishedFormat }),
  },
  { heading: "scores.game", width: 18, cell: title },
  { heading: "scores.sheet.rules", width: 22, cell: rules },
  {
    heading: "scores.result",
    width: 14,
    cell: (score) => ownWords(score)?.outcome ?? t(`scores.outcomes.${score.outcome}`),
  },
  {
    heading: "scores.sheet.ending",
    width: 36,
    cell: (score) => reasonFor(score.reason, score.outcome, score.seats.length),
  },
  { heading: "scores.sheet.opponents", width: 26, cell: opponents },
  { heading: "scores.sheet.moves", width: 10, cell: (score) => score.moves },
  {
    heading: "scores.length",
    width: 13,
    cell: (score) => ({ value: score.durationMs / msPerDay, format: "[h]:mm:ss.00" }),
  },
  { heading: "scores.kind", width: 12, cell: kind },
  { heading: "scores.rating", width: 12, cell: (score) => score.rating },
  {
    heading: "scores.sheet.change",
    width: 10,
    cell: (score) => ({ value: score.ratingChange, type: Number, format: "+0;-0;0" }),
  },
];

function title(score: Score): string {
  const game = findGame(score.game);
  return game ? t(game.title) : score.game;
}

function kind({ unranked, rating }: Score): string {
  if (unranked) return t("scores.unranked");
  return rating === undefined ? t("scores.unrated") : t("scores.rated");
}

/** The headings, and a row for each match. */
function sheetRows(scores: readonly Score[]): Cell[][] {
  return [
    columns.map(({ heading }) => ({ value: t(heading), fontWeight: "bold" })),
    ...scores.map((score) => columns.map(({ cell }) => plain(cell(score)))),
  ];
}

function plain(cell: Cell): Cell {
  return typeof cell === "string" ? withoutIsolates(cell) : cell;
}

/** If the history goes on past these matches, a last row says so. */
export async function spreadsheet(scores: readonly Score[], goesOn: boolean): Promise<File> {
  const rows = sheetRows(scores);
  if (goesOn) rows.push([t("scores.sheet.onlyNewest", { count: scores.length })]);
  const layout = {
    sheet: t("scores.history"),
    rightToLeft: direction === "rtl",
    stickyRowsCount: 1,
    columns: columns.map(({ width }) => ({ width })),
  };
  const content = await writeExcelFile(rows, layout).toBlob();
  return new File([content], t("scores.sheet.fileName"), { type: content.type });
}

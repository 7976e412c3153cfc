import type { Cell } from "write-excel-file/universal";
import { direction, withoutIsolates } from "../../lib/i18n";
import { Problem } from "../../session/problem";

// Tables download as Excel workbooks. In CSV the separator, the decimal mark and the order of a date would depend on
// settings of the reader's computer that no page can see. Here each cell has a type, so a name is never a formula.

interface Sheet {
  /** Excel allows 31 characters and few signs, so this cannot be text that someone typed. */
  title: string;
  /** A width is in characters. Left out, it suits the heading and a short number. */
  columns: { heading: string; width?: number }[];
  rows: Cell[][];
}

/** Makes a file of one sheet. The code that writes it is fetched only now. */
export async function workbook(fileName: string, { title, columns, rows }: Sheet): Promise<File> {
  const { default: write } = await import("write-excel-file/universal").catch(() => {
    throw new Problem("network");
  });
  const headings = columns.map(({ heading }): Cell => ({ value: heading, fontWeight: "bold" }));
  const content = await write([headings, ...rows.map((row) => row.map(plain))], {
    sheet: title,
    rightToLeft: direction === "rtl",
    stickyRowsCount: 1,
    columns: columns.map(({ heading, width = heading.length + 4 }) => ({ width })),
  }).toBlob();
  return new File([content], fileName, { type: content.type });
}

function plain(cell: Cell): Cell {
  return typeof cell === "string" ? withoutIsolates(cell) : cell;
}

const dateCodes: Partial<Record<string, string>> = { day: "dd", month: "mm", year: "yyyy" };
const dateOrder = new Intl.DateTimeFormat(undefined, { calendar: "gregory" }).formatToParts(0);

/** Excel's code for a date and time in the order of the device's region. Excel shows its own separator in place of each slash. */
const momentFormat = `${dateOrder.flatMap(({ type }) => dateCodes[type] ?? []).join("/")} hh:mm`;

/** A spreadsheet has no time zones, so it is given the time that the reader's clock showed. */
export function momentCell(moment: string): Cell {
  const date = new Date(moment);
  return { value: new Date(date.getTime() - date.getTimezoneOffset() * 60_000), format: momentFormat };
}

import type { Cell } from "write-excel-file/universal";
import { momentCell, workbook } from "../../features/request/workbook";
import { reasonFor } from "../../features/table/result";
import { seatName } from "../../features/table/seats";
import { categoryName } from "../../games/game";
import { findGame } from "../../games/registry";
import { type MessageKey, t } from "../../lib/i18n";
import type { Score } from "../../session/types";

interface Column {
  heading: MessageKey;
  width: number;
  cell: (score: Score) => Cell;
}

const msPerDay = 86_400_000;

function opponents({ game, seats, seat }: Score): string {
  return seats.flatMap((other, number) => (number === seat ? [] : seatName(other, game))).join(", ");
}

const ownWords = (score: Score) => findGame(score.game)?.scoreRow?.(score);
const rules = (score: Score) => categoryName(findGame(score.game), score.category);

const columns: Column[] = [
  { heading: "scores.date", width: 18, cell: (score) => momentCell(score.finishedAt) },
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

/** The history as a workbook. If it goes on past these matches, a last row says so. */
export function spreadsheet(scores: readonly Score[], goesOn: boolean): Promise<File> {
  const rows = scores.map((score) => columns.map(({ cell }) => cell(score)));
  if (goesOn) rows.push([t("scores.sheet.onlyNewest", { count: scores.length })]);
  return workbook(t("scores.sheet.fileName"), {
    title: t("scores.history"),
    columns: columns.map(({ heading, width }) => ({ heading: t(heading), width })),
    rows,
  });
}

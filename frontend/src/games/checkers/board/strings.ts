import { catalogue } from "../../../ui/catalogue";
import type { Piece } from "./model";

export const strings = catalogue({
  en: {
    role: "checkerboard",
    keys: "Arrow keys move between squares. Enter or Space selects a checker, then moves it to an empty square.",
    place: (row: number, column: number): string => `Row ${row}, column ${column}`,
    named: (name: string): string => `Square ${name}`,
    piece: ({ color, king }: Piece): string => `${color} ${king ? "king" : "checker"}`,
    empty: "empty",
    jumped: "jumped",
    selected: "selected",
    target: "can move here",
    marked: "marked",
  },
});

import type { Color } from "./model";

/** The URL of a checker's picture, relative to the site's base. */
export function pictureOf(color: Color, king: boolean): string {
  return `graphics/${color}-${king ? "king" : "piece"}.png`;
}

/** Fetches the kings ahead of need, so that a crowning never shows a gap. */
export function preloadKings(): void {
  for (const color of ["red", "black"] as const) new Image().src = pictureOf(color, true);
}

export const MIN_SIZE = 2;
export const MAX_SIZE = 100;
export const DEFAULT_SIZE = 8;

/** Reads a board size as a person typed it, or gives null. */
export function parseSize(text: string): number | null {
  const size = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  return size >= MIN_SIZE && size <= MAX_SIZE ? size : null;
}

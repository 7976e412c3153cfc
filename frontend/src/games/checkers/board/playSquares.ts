// Apart from geometry.ts, since the tiles on Play would bring all of that into the first script.

/** An SVG path of the squares that checkers start on. Stripes that cancel where they cross leave no seams. */
export function playSquaresPath(size: number): string {
  let path = "";
  for (let line = 1; line < size; line += 2) path += `M0 ${line}h${size}v1H0zM${line} 0v${size}h1V0z`;
  return path;
}

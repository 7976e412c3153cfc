import type { Page } from "@playwright/test";
import { expect, post } from "./fixtures";

/** The cells of each move that solves the English puzzle on the page. The other browser learns them by giving up. */
export async function solutionOn(page: Page, other: Page): Promise<{ flipped: boolean; paths: number[][] }> {
  await expect(page).toHaveURL(/english_/);
  const path = `/puzzles/${page.url().split("/").at(-1)}`;
  const { position } = await (await page.request.get(`api/v1${path}`)).json();
  const line = [position, ...(await post(other, `${path}/solution`, { moves: position.moves })).positions];
  const paths = [];
  for (let ply = 0; ply < line.length - 1; ply += 2) {
    const move = line[ply + 1].moves.at(-1);
    paths.push(line[ply].state.routes.find((route) => route.move === move).path);
  }
  return { flipped: position.turn === 0, paths };
}

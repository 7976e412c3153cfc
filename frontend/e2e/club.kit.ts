import type { Page } from "@playwright/test";
import { expect, post, register } from "./fixtures";

/** A page's path, and a selector for something that is among the last to be drawn on it. */
type Stop = [path: string, last: string];

const names = ["Maximiliano Fernández", "Guadalupe", "Bo"];

/** Makes a class, and yields each page of its leader, then of a pupil, then of its shared screen. */
export async function* groupPages(page: Page): AsyncGenerator<Stop> {
  await register(page, "Teacher");
  const { id } = await post(page, "/groups", { name: "Room 4", kind: "class" });
  const group = `groups/${id}`;
  await post(page, `/${group}/players`, { list: names.join("\n") });
  await post(page, `/${group}/assignments`, { lessons: ["threeForOne"] });
  const puzzles = await post(page, `/${group}/assignments`, { puzzles: { set: "english", level: 1, count: 3 } });
  const { joinPath } = await post(page, `/${group}/link`, {});
  const { items: cards } = await (await page.request.get(`api/v1/${group}/cards`)).json();

  yield ["groups", ".group-list a"];
  yield [group, ".attendance"];
  yield [`${group}/results`, ".results td"];
  yield [`${group}/assignments`, ".assignment"];
  yield [`${group}/players`, ".group-qr svg"];
  yield [`${group}/screens`, ".card li button"];
  yield [`${group}/brushing`, ".chart-day"];
  yield [`${group}/settings`, "[role=switch]"];
  yield [`${group}/cards`, ".login-card"];

  const leader = await page.context().cookies();
  await page.goto("about:blank");
  await page.context().clearCookies();
  yield [joinPath, ".entry-text"];
  yield ["card", ".card-entry"];
  yield [`card#${cards[0].code}`, ".card-welcome"];
  yield ["account", ".account-picture svg"];
  yield ["learn/assignments", ".assigned-puzzles"];
  yield [`learn/assignments/${puzzles.id}/${puzzles.items[0]}`, "[data-testid=board]"];
  yield ["brush", ".brushing-stage"];
  yield ["brush/chart", ".chart-day"];

  await page.goto("about:blank");
  await page.context().addCookies(leader);
  await expect(await page.request.post(`api/v1/${group}/screens`)).toBeOK();
  yield ["who", ".who button"];
}

/** Holds a tournament on wooden boards, and yields each of its pages from the invitation to the certificates. */
export async function* tournamentPages(page: Page): AsyncGenerator<Stop> {
  await register(page, "Organiser");
  const request = { name: "Club night", game: "checkers", format: "swiss", players: names.map((name) => ({ name })) };
  const { id, joinCode } = await post(page, "/tournaments", request);
  const tournament = `tournaments/${id}`;
  yield ["tournaments", ".tournament-list a"];
  yield [`join-event#${joinCode}`, ".entry-text"];
  yield [tournament, ".entrant-list"];

  const { pairings } = await post(page, `/${tournament}/rounds`, { round: 1 });
  yield [`${tournament}?tab=boards`, ".board-row"];
  yield [`${tournament}/print/pairings`, ".pairing-sheet"];
  yield [`${tournament}/projector`, ".projector-row"];

  const played = pairings.find(({ board }) => board === 1);
  await expect(
    await page.request.put(`api/v1/${tournament}/pairings/${played.id}/result`, { data: { winner: 0 } }),
  ).toBeOK();
  await post(page, `/${tournament}/finish`, {});
  yield [`${tournament}?tab=standings`, ".standings td"];
  yield [`${tournament}?tab=changes`, ".tournament-log"];
  yield [`${tournament}/print/table`, ".cross-table"];
  yield [`${tournament}/print/certificates`, ".certificate"];
}

import { useQuery } from "@tanstack/react-query";
import { type ComponentType, useState } from "react";
import { rematchChoice, rematchNews } from "../../features/table/rematch";
import { opponentNames, seatName } from "../../features/table/seats";
import { findGame } from "../../games/registry";
import { t } from "../../lib/i18n";
import { pendingQuery } from "../../session/lobby";
import { useMe } from "../../session/site";
import type { Match, Schemas } from "../../session/types";
import { Mascot } from "../../ui/Mascot";

/** A row under "Waiting for you". Of those that lead to the same address, only the first is shown. */
export interface WaitingItem {
  to: string;
  Art: ComponentType;
  title: string;
  detail: string;
  /** What following it does, in a few words. */
  action: string;
  /** The match whose ending counts as seen once this row has been shown. */
  endingId?: string;
}

/** All that waits for me, the most pressing first. */
export function useWaiting(inbox: Schemas["Inbox"] | undefined): WaitingItem[] {
  const items = [
    useTurns(inbox?.turns ?? []),
    useRematches(),
    useTournaments(),
    useEndings(inbox?.endings ?? []),
    assigned(inbox?.assignment),
  ].flat();
  // Until the turns are known, a row would be shown first that may not be.
  return inbox ? items.filter((item, i) => items.findIndex(({ to }) => to === item.to) === i) : [];
}

function useTurns(turns: Match[]): WaitingItem[] {
  const myId = useMe()?.id;
  return itemsOf(turns, (match, game) => ({
    title: t("play.turnWith", { names: opponentNames(match, myId) }),
    detail: turnDetail(match, game),
    action: t("play.carryOn"),
  }));
}

function turnDetail({ turnMsLeft, expiry, daysPerMove }: Match, game: string): string {
  if (turnMsLeft !== undefined) return t("play.clockRuns", { game });
  return expiry && (expiry.forfeit || daysPerMove) ? t("play.moveBy", { game, at: new Date(expiry.at) }) : game;
}

function useRematches(): WaitingItem[] {
  const myId = useMe()?.id;
  // The frame's news reads it, and keeps it up to date.
  const rematches = useQuery({ ...pendingQuery, enabled: false }).data?.rematches ?? [];
  return itemsOf(
    rematches.filter((match) => rematchChoice(match, myId) === "answer"),
    (match, game) => ({ title: rematchNews(match, myId) ?? "", detail: game, action: t("play.answer") }),
  );
}

function useTournaments(): WaitingItem[] {
  const tournaments = useQuery({ ...pendingQuery, enabled: false }).data?.tournaments ?? [];
  return tournaments.map(({ id, name }) => ({
    to: `/tournaments/${id}`,
    Art: Mascot,
    title: name || t("tournament.unnamed"),
    detail: t("play.inTournament"),
    action: t("news.go"),
  }));
}

function assigned(assignment: Schemas["Inbox"]["assignment"]): WaitingItem[] {
  if (!assignment) return [];
  const { kind, left: count, group } = assignment;
  const words = { title: t("assignment.count", { kind, count }), detail: t("assignment.from", { group }) };
  return [{ to: "/learn/assignments", Art: Mascot, ...words, action: t("news.go") }];
}

/** The server forgets an ending once it has been shown, so the page keeps it for the rest of this visit. */
function useEndings(unseen: Match[]): WaitingItem[] {
  const myId = useMe()?.id;
  const [endings, setEndings] = useState<Match[]>([]);
  const fresh = unseen.filter(({ id }) => !endings.some((kept) => kept.id === id));
  if (fresh.length > 0) setEndings([...fresh, ...endings]);
  return itemsOf(endings, (match, game) => ({
    title: endingTitle(match, myId),
    detail: t("play.endedAway", { game }),
    action: t("play.seeEnding"),
    endingId: match.id,
  }));
}

function endingTitle(match: Match, myId: number | undefined): string {
  const { result, seats } = match;
  const winner = seats[result?.winner ?? -1];
  if (winner && winner.playerId !== myId) return t("play.theyWon", { name: seatName(winner, match.game) });
  const unplayed = result?.reason === "aborted" || result?.reason === "no_show";
  const outcome = winner ? "won" : unplayed ? "off" : "drawn";
  return t("play.ended", { outcome, game: match.game, names: opponentNames(match, myId) });
}

type Words = Omit<WaitingItem, "to" | "Art">;

function itemsOf(matches: Match[], describe: (match: Match, game: string) => Words): WaitingItem[] {
  return matches.flatMap((match) => {
    const game = findGame(match.game);
    return game ? { to: `/match/${match.id}`, Art: game.Art, ...describe(match, t(game.title)) } : [];
  });
}

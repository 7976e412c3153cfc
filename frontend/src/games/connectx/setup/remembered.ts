import { preference } from "../../../ui/preference";
import { type Draft, palette, standardDraft } from "./draft";
import { read, settings } from "./settings";

interface Remembered {
  playerId: number;
  draft: Draft;
}

/** Storage may hold anything, such as what another version of the site left there. */
export function isDraft(stored: unknown): boolean {
  const { typed, count, seats } = (stored ?? {}) as Partial<Draft>;
  return (
    settings.every((key) => typeof typed?.[key] === "string" && read(key, typed[key]) !== undefined) &&
    count === Number(typed?.players) &&
    Array.isArray(seats) &&
    seats.length === palette.length &&
    seats.every(
      (seat, i) =>
        seat?.kind === standardDraft.seats[i]?.kind &&
        (seat.name === null || typeof seat.name === "string") &&
        (seat.color === null || palette.includes(seat.color)),
    )
  );
}

const last = preference<Remembered | null>("connectx.setup", null, (stored) => isDraft((stored as Remembered).draft));

/** Someone else who logs in at this browser is not shown the last account's names. */
export function recall(playerId: number): Draft {
  const stored = last.get();
  return stored?.playerId === playerId ? stored.draft : standardDraft;
}

export function remember(playerId: number, draft: Draft): void {
  last.set({ playerId, draft });
}

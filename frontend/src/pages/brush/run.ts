const brushingMs = 120_000;
export const teethPerQuarter = 3;

/** In the order of brushing, as in a mirror: the screen's left is the child's. */
export const quarters = ["topLeft", "topRight", "bottomRight", "bottomLeft"] as const;

export const teeth = quarters.length * teethPerQuarter;

/** After so long, a run that was paused or has ended gives way to a new one. */
const staleMs = 15 * 60_000;

/**
 * One use of the timer. It holds times of day and counts nothing, so a hidden tab or a reload cannot make it late.
 * While it is paused, `endsAt` is when it would have ended.
 */
export interface Run {
  /** The accounts whose charts get the tick. */
  brushers: number[];
  endsAt: number;
  pausedAt?: number;
}

type Phase = "ready" | "brushing" | "paused" | "done";

export interface Progress {
  phase: Phase;
  leftMs: number;
  /** How many teeth are clean. The fraction is that of the one under the brush. */
  cleaned: number;
}

export function progressOf(run: Run | undefined, now: number): Progress {
  if (!run || now - (run.pausedAt ?? run.endsAt) > staleMs) return { phase: "ready", leftMs: brushingMs, cleaned: 0 };
  const leftMs = Math.min(Math.max(run.endsAt - (run.pausedAt ?? now), 0), brushingMs);
  const cleaned = (teeth * (brushingMs - leftMs)) / brushingMs;
  if (leftMs === 0) return { phase: "done", leftMs, cleaned };
  return { phase: run.pausedAt === undefined ? "brushing" : "paused", leftMs, cleaned };
}

/** What the big button does: it starts, pauses and goes on. */
export function pressed(run: Run | undefined, brushers: number[], now: number): Run | undefined {
  const { phase, leftMs } = progressOf(run, now);
  if (phase === "done") return run;
  return { brushers, endsAt: now + leftMs, ...(phase === "brushing" && { pausedAt: now }) };
}

/** The quarter under the brush, by its place in `quarters`. It is one past the last when all are clean. */
export function quarterAt(cleaned: number): number {
  return Math.floor(cleaned / teethPerQuarter);
}

export function isRun(stored: unknown): stored is Run {
  const { brushers, endsAt, pausedAt = 0 } = (stored ?? {}) as Partial<Run>;
  return Array.isArray(brushers) && [...brushers, endsAt, pausedAt].every(Number.isInteger);
}

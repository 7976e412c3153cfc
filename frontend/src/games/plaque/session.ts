import { channel } from "../../api/channel";
import { adultTeeth, advance, type Hit, holeUp, isWon, newRun, nextChange, type Pace, press, type Run } from "./run";

/** The server's match for one run. */
export interface Ticket {
  matchId: string;
  seed: number;
}

export interface View {
  phase: "idle" | "starting" | "playing" | "won";
  hits: readonly Hit[];
  /** The hole whose tooth can be hit. */
  up?: number;
  /** Absent from a run that began out of the server's reach, which is not counted. */
  ticket?: Ticket;
}

interface Server {
  open: (pace: Pace) => Promise<Ticket>;
  handIn: (ticket: Ticket, hits: readonly Hit[]) => void;
}

/** How long Play waits for the server before the game goes ahead without it. */
const patienceMs = 1_200;
/** A breath before the first tooth. It also keeps a slightly fast clock from outrunning the server's. */
const leadInMs = 300;

/** Runs games one after another on a single timer, so that there is never a second one to double or leak. */
export class Session {
  view: View = { phase: "idle", hits: [] };

  readonly #server: Server;
  readonly #changes = channel();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #run: Run | undefined;
  #origin = 0;
  #pausedAt: number | undefined;

  constructor(server: Server) {
    this.#server = server;
  }

  readonly subscribe = this.#changes.subscribe;

  /** Does nothing while a game is under way. */
  play(pace: Pace): void {
    if (this.view.phase === "starting" || this.view.phase === "playing") return;
    const waiting: View = { phase: "starting", hits: [] };
    const begin = (ticket?: Ticket): void => {
      if (this.view !== waiting) return;
      this.#origin = (this.#pausedAt ?? performance.now()) + leadInMs;
      this.#run = newRun(ticket?.seed ?? Math.floor(Math.random() * 2 ** 32), pace);
      this.view = { ...waiting, ticket };
      this.#tick();
    };
    this.#show(waiting);
    this.#timer = setTimeout(begin, patienceMs);
    this.#server.open(pace).then(begin, () => begin());
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#run = undefined;
    this.#show({ phase: "idle", hits: [] });
  }

  /** Gives the points scored so far when the press is a hit. */
  press(hole: number): number | undefined {
    if (!this.#run || this.#pausedAt !== undefined) return undefined;
    const run = press(this.#run, hole, this.#now());
    if (run === this.#run) return undefined;
    if (isWon(run)) return this.#finish(run);
    this.#run = run;
    this.#tick();
    return run.hits.length;
  }

  setPaused(paused: boolean): void {
    if (paused) this.#pausedAt ??= performance.now();
    else if (this.#pausedAt !== undefined) {
      this.#origin += performance.now() - this.#pausedAt;
      this.#pausedAt = undefined;
    }
    this.#tick();
  }

  #finish({ hits }: Run): number {
    const { ticket } = this.view;
    clearTimeout(this.#timer);
    this.#run = undefined;
    if (ticket) this.#server.handIn(ticket, hits);
    this.#show({ phase: "won", hits, ticket });
    return adultTeeth;
  }

  #now(): number {
    return Math.floor((this.#pausedAt ?? performance.now()) - this.#origin);
  }

  #tick(): void {
    if (!this.#run) return;
    clearTimeout(this.#timer);
    const now = this.#now();
    const run = advance(this.#run, now);
    const running = this.#pausedAt === undefined;
    this.#run = run;
    if (running) this.#timer = setTimeout(() => this.#tick(), nextChange(run, now) - now);
    this.#show({ ...this.view, phase: "playing", hits: run.hits, up: running ? holeUp(run, now) : undefined });
  }

  #show(view: View): void {
    this.view = view;
    this.#changes.send();
  }
}

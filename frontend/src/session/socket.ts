import { backoff } from "../lib/backoff";
import { channel } from "../lib/channel";
import type { Action, Schemas } from "./types";

/** Heartbeats come every four seconds, so two have been missed by then, and the loss is shown within ten. */
const silenceMs = 9_000;

/** A connection can die without closing, and a move cannot wait for that to be noticed. */
const answerMs = 2_000;

type Answer = Schemas["MatchPush"] | Schemas["ProblemPush"];

/** `connecting` lasts only until the first attempt is decided. */
export type SocketStatus = "connecting" | "up" | "down";

/** A websocket that keeps itself open, and tells each new connection which matches are being watched. */
export class Socket {
  status: SocketStatus = "connecting";
  /** When the server was last heard, and when the connection was last found to be lost, by `performance.now()`. */
  heardAt = 0;
  lostAt = -Infinity;

  readonly #url: string;
  readonly #onPush: (push: Schemas["Push"]) => void;
  readonly #changes = channel();
  readonly #watchers = new Map<string, number>();
  /** Ends the wait of each action that has no answer yet, by its reference. */
  readonly #awaited = new Map<number | undefined, (answer?: Answer) => void>();
  #lastRef = 0;
  #wire: WebSocket | undefined;
  /** The next attempt while there is no wire, and the limit of silence while there is one. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  /** When the limit of silence last began, by the wall clock, which goes on while a phone sleeps. */
  #silentSince = 0;

  constructor(url: string, onPush: (push: Schemas["Push"]) => void) {
    this.#url = url;
    this.#onPush = onPush;
  }

  /** Connects now, in place of any earlier connection. */
  open(): void {
    this.#hangUp();
    const wire = new WebSocket(this.#url);
    this.#wire = wire;
    this.#expectSound();
    wire.onclose = () => this.drop();
    wire.onopen = () => {
      this.#expectSound();
      for (const id of this.#watchers.keys()) this.#send({ type: "watch", id });
      this.#setStatus("up");
    };
    wire.onmessage = (event: MessageEvent<string>) => {
      this.#failures = 0;
      this.heardAt = performance.now();
      this.#expectSound();
      const push: Schemas["Push"] = JSON.parse(event.data);
      if ("ref" in push) this.#awaited.get(push.ref)?.(push);
      this.#onPush(push);
    };
  }

  /** Connects now unless the connection is known to be good. Timers stand still while a phone sleeps. */
  wake(): void {
    if (this.#wire && Date.now() - this.#silentSince < silenceMs) return;
    this.#setStatus("down");
    this.open();
  }

  /** Gives the connection up as dead, and tries again after a wait. */
  drop(): void {
    this.#hangUp();
    this.#timer = setTimeout(() => this.open(), backoff(this.#failures++));
    this.#setStatus("down");
  }

  /** Asks for a match's pushes until the returned function is called. */
  watch(id: string): () => void {
    const others = this.#watchers.get(id) ?? 0;
    this.#watchers.set(id, others + 1);
    if (others === 0) this.#send({ type: "watch", id });
    return () => {
      const left = (this.#watchers.get(id) ?? 1) - 1;
      this.#watchers.set(id, left);
      if (left > 0) return;
      this.#watchers.delete(id);
      this.#send({ type: "unwatch", id });
    };
  }

  /** Sends an action once. There is no answer if the socket is not open, is lost or stays silent; the action may still count. */
  act(id: string, action: Action): Promise<Answer | undefined> {
    const ref = ++this.#lastRef;
    return new Promise((resolve) => {
      const settle = (answer?: Answer): void => {
        clearTimeout(timer);
        this.#awaited.delete(ref);
        resolve(answer);
      };
      const timer = setTimeout(settle, answerMs);
      this.#awaited.set(ref, settle);
      if (!this.#send({ type: "act", id, ref, action })) settle();
    });
  }

  /** Calls its listener at each change of status, until the returned function is called. */
  readonly subscribe = this.#changes.subscribe;

  /** Gives whether the command could be sent. */
  #send(command: Schemas["Command"]): boolean {
    if (this.#wire?.readyState !== WebSocket.OPEN) return false;
    this.#wire.send(JSON.stringify(command));
    return true;
  }

  #expectSound(): void {
    this.#silentSince = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.drop(), silenceMs);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    for (const settle of this.#awaited.values()) settle();
    const wire = this.#wire;
    if (!wire) return;
    this.#wire = undefined;
    wire.onclose = null;
    wire.onmessage = null;
    // Closing a socket that is still connecting is reported as an error in the console.
    wire.onopen = () => wire.close();
    if (wire.readyState === WebSocket.OPEN) wire.close();
  }

  #setStatus(status: SocketStatus): void {
    if (status === this.status) return;
    this.status = status;
    if (status === "down") this.lostAt = performance.now();
    this.#changes.send();
  }
}

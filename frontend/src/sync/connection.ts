// Keeping a socket open: noticing that it has died, learning why, and opening another.

import type * as wire from "../generated/wire";
import { Refusal } from "./api";
import type { Cancel, Head, Ports, Socket } from "./ports";

/** `blocked` means that the server answers over HTTP while its socket does not open, as behind some proxies. */
export type Link = "connecting" | "online" | "offline" | "blocked";

export interface ConnectionListener {
  head(): Head;
  /** The page has events that the log has not, as after the server was restored from a backup. */
  reload(): Promise<void>;
  received(frame: wire.ServerFrame): void;
  /** `code` is the socket's close code, if it had one. */
  lost(code: number | null): void;
  ended(reason: "not_signed_in" | "not_found" | "damaged"): void;
}

const NOT_SIGNED_IN = 4401;
const NOT_FOUND = 4404;
const STALE = 4409;

const SILENT_SECONDS = 6;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
const HANDSHAKES_UNTIL_BLOCKED = 3;

export class Connection {
  readonly #ports: Ports;
  readonly #listener: ConnectionListener;
  #link: Link = "connecting";
  #socket: Socket | null = null;
  #cancelWatch: Cancel | null = null;
  #cancelRetry: Cancel | null = null;
  #silentSeconds = 0;
  #failures = 0;
  #failedHandshakes = 0;
  #stale = false;
  #stopped = false;

  constructor(ports: Ports, listener: ConnectionListener) {
    this.#ports = ports;
    this.#listener = listener;
  }

  get link(): Link {
    return this.#link;
  }

  open(): void {
    const socket: Socket = this.#ports.openSocket(this.#listener.head(), {
      // A socket that was given up for dead may still speak.
      received: (text) => this.#socket === socket && this.#received(JSON.parse(text)),
      closed: (code) => this.#socket === socket && this.#lose(code),
    });
    this.#socket = socket;
    this.#silentSeconds = 0;
    this.#watch();
  }

  send(frame: wire.ClientFrame): void {
    if (this.#link === "online") this.#socket?.send(JSON.stringify(frame));
  }

  /** Cut a wait short, since the network seems to be back. */
  retryNow(): void {
    if (this.#cancelRetry) void this.#retry();
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelRetry?.();
    this.#cancelRetry = null;
    this.#hangUp();
  }

  #received(frame: wire.ServerFrame): void {
    this.#silentSeconds = 0;
    if (frame.type === "hello") this.#link = "online";
    // A server that greets and then fails each time must not be hammered, so only a heartbeat counts as success.
    if (frame.type === "heartbeat") this.#failures = 0;
    this.#listener.received(frame);
  }

  /** Ticks are counted, not time: a page that was frozen has frames waiting, and its socket may be fine. */
  #watch(): void {
    this.#cancelWatch = this.#ports.clock.after(1000, () => {
      this.#silentSeconds += 1;
      if (this.#silentSeconds > SILENT_SECONDS) this.#lose(null);
      else this.#watch();
    });
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = null;
    this.#link = "offline";
    this.#cancelWatch?.();
    socket?.close();
  }

  #lose(code: number | null): void {
    this.#failedHandshakes = this.#link === "online" ? 0 : this.#failedHandshakes + 1;
    this.#hangUp();
    if (this.#failedHandshakes >= HANDSHAKES_UNTIL_BLOCKED) this.#link = "blocked";
    this.#stale ||= code === STALE;
    this.#listener.lost(code);
    if (code === NOT_SIGNED_IN) this.#listener.ended("not_signed_in");
    else if (code === NOT_FOUND) this.#listener.ended("not_found");
    else this.#wait();
  }

  #wait(): void {
    // The jitter keeps everybody from coming back at the same moment after a restart.
    const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** this.#failures) * (0.5 + this.#ports.random() / 2);
    this.#failures += 1;
    this.#cancelRetry = this.#ports.clock.after(wait, () => void this.#retry());
  }

  /** A browser hides why a handshake failed, so HTTP is asked first. */
  async #retry(): Promise<void> {
    this.#cancelRetry?.();
    this.#cancelRetry = null;
    try {
      await this.#ports.source.probe();
      if (this.#stale && !this.#stopped) await this.#listener.reload();
      this.#stale = false;
    } catch (error) {
      if (!this.#stopped) this.#failed(error instanceof Refusal ? error.code : null);
      return;
    }
    if (!this.#stopped) this.open();
  }

  #failed(code: Refusal["code"] | null): void {
    this.#failedHandshakes = 0;
    this.#link = "offline";
    this.#listener.lost(null);
    if (code === "not_signed_in" || code === "not_found" || code === "damaged") this.#listener.ended(code);
    else this.#wait();
  }
}

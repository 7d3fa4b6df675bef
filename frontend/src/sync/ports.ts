// All that syncing needs of the world. The page passes in the browser's, and tests pass in their own.

import type * as wire from "../generated/wire";

/** One project over HTTP. Failures are thrown as `Refusal`. */
export interface Source {
  /** Now, unless a moment is given. */
  document(at?: number): Promise<wire.ProjectDocument>;
  name(): Promise<string>;
  /** It may give fewer than `limit` although more follow. */
  events(after: number, limit: number): Promise<readonly wire.PublicEvent[]>;
  /** Succeeds if the account that opened the project is still signed in, and still has it. */
  probe(): Promise<void>;
}

/** The last event that a page has. */
export interface Head {
  readonly seq: number;
  readonly hash: string;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

export interface SocketListener {
  received(text: string): void;
  closed(code: number): void;
}

/** Text that outlives the page, and that other tabs share. Any call may throw. */
export interface Storage {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

export type Cancel = () => void;

export interface Clock {
  /** In milliseconds. */
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
}

export interface Ports {
  readonly source: Source;
  readonly storage: Storage;
  readonly clock: Clock;
  openSocket(after: Head, listener: SocketListener): Socket;
  /** From 0 to 1. */
  random(): number;
}

// Commands that the server has not acknowledged, kept where a reload finds them.

import type * as wire from "../generated/wire";
import type { Storage } from "./ports";

export type SentCommand = wire.Command & { readonly id: string };

export interface Queued {
  readonly command: SentCommand;
  /** The last event that its page had when it was made. Its own event, if there is one, comes later. */
  readonly after: number;
  /** Rises with time, also across tabs. */
  readonly order: number;
}

/** Each entry has a key of its own, so that tabs never write over each other's. */
export class Queue {
  readonly #storage: Storage;
  readonly #prefix: string;
  #entries = new Map<string, Queued>();
  readonly #unstored = new Set<string>();
  readonly #adopted = new Set<string>();
  #lastOrder = 0;

  constructor(storage: Storage, actorId: string, project: string) {
    this.#storage = storage;
    this.#prefix = `diorama.queue.${actorId}.${project}.`;
  }

  /** Oldest first. */
  get entries(): Queued[] {
    return [...this.#entries.values()];
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Some entries did not fit in the storage, and would go with the page. */
  get fragile(): boolean {
    return this.#unstored.size > 0;
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  add(command: SentCommand, after: number, now: number): void {
    this.#lastOrder = Math.max(now, this.#lastOrder + 1);
    const entry = { command, after, order: this.#lastOrder };
    this.#entries.set(command.id, entry);
    try {
      this.#storage.set(this.#prefix + command.id, JSON.stringify(entry));
    } catch {
      this.#unstored.add(command.id);
    }
  }

  remove(id: string): void {
    this.#entries.delete(id);
    this.#adopted.delete(id);
    if (this.#unstored.delete(id)) return;
    try {
      this.#storage.remove(this.#prefix + id);
    } catch {
      // The next page sends it again, and the server knows it for a repeat.
    }
  }

  /**
   * Take in what other pages have left, and give those entries.
   *
   * Their tab may still be open. Both then send them, and the server carries each out once.
   */
  adopt(): Queued[] {
    const stored = this.#stored();
    // One that has gone was answered in its own tab. If that was a refusal, it must not get a second chance here.
    for (const id of this.#adopted) if (!stored.has(id)) this.remove(id);
    const found = [...stored.values()].filter(({ command }) => !this.has(command.id));
    for (const { command, order } of found) {
      this.#adopted.add(command.id);
      this.#lastOrder = Math.max(this.#lastOrder, order);
    }
    const all = [...this.entries, ...found].sort((one, other) => one.order - other.order);
    this.#entries = new Map(all.map((entry) => [entry.command.id, entry]));
    return found;
  }

  #stored(): Map<string, Queued> {
    try {
      const keys = this.#storage.keys().filter((key) => key.startsWith(this.#prefix));
      const entries = keys.flatMap((key) => readEntry(this.#storage.get(key)) ?? []);
      return new Map(entries.map((entry) => [entry.command.id, entry]));
    } catch {
      return new Map();
    }
  }
}

/** Null for one that is damaged, which must not keep the others from being sent. */
function readEntry(text: string | null): Queued | null {
  try {
    const entry: Queued = JSON.parse(text ?? "");
    return typeof entry.command.id === "string" && Number.isFinite(entry.after + entry.order) ? entry : null;
  } catch {
    return null;
  }
}

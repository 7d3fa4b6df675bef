// The latest stretch of the log for people to read. It grows forwards as events come, and backwards on request.

import type * as wire from "../generated/wire";
import type { Source } from "./ports";
import { Watched } from "./watched";

export type TimelineEntry = Pick<wire.PublicEvent, "seq" | "actor" | "actor_id" | "time" | "label" | "step"> & {
  readonly skipped: readonly string[];
};

const PAGE = 100;

export class Timeline {
  readonly length = new Watched(0);
  readonly #source: Source;
  /** Oldest first. */
  #entries: TimelineEntry[] = [];
  #before: number;
  #loading: Promise<void> | null = null;

  constructor(source: Source, seq: number) {
    this.#source = source;
    this.#before = seq;
  }

  /** It reaches back to the first event. */
  get complete(): boolean {
    return this.#before === 0;
  }

  /** Counting from the newest. */
  at(index: number): TimelineEntry | undefined {
    return this.#entries[this.#entries.length - 1 - index];
  }

  append(events: readonly wire.PublicEvent[]): void {
    for (const event of events) this.#entries.push(entryOf(event));
    this.length.set(this.#entries.length);
  }

  loadOlder(): Promise<void> {
    this.#loading ??= this.#load().finally(() => {
      this.#loading = null;
    });
    return this.#loading;
  }

  async #load(): Promise<void> {
    const start = Math.max(0, this.#before - PAGE);
    const older: TimelineEntry[] = [];
    // Large events make a page end early.
    while (start + older.length < this.#before) {
      const after = start + older.length;
      const page = await this.#source.events(after, this.#before - after);
      if (page.length === 0) return;
      older.push(...page.map(entryOf));
    }
    this.#entries = older.concat(this.#entries);
    this.#before = start;
    this.length.set(this.#entries.length);
  }
}

function entryOf({ seq, actor, actor_id, time, label, step, skipped }: wire.PublicEvent): TimelineEntry {
  return { seq, actor, actor_id, time, label, step, skipped: skipped.slice(0, 10).map((skip) => skip.message) };
}

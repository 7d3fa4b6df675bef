// Events strictly in order, however they arrive: twice, too early, without their changes, or not at all.

import type * as wire from "../generated/wire";
import type { Source } from "./ports";

export type WholeEvent = wire.PublicEvent & Required<Pick<wire.PublicEvent, "changes">>;

const PAGE = 1000;

export class Feed {
  readonly #source: Source;
  readonly #deliver: (events: WholeEvent[]) => void;
  readonly #early = new Map<number, WholeEvent>();
  #seq: number;
  #head: number;
  #fetching = false;
  #stopped = false;

  constructor(source: Source, after: number, deliver: (events: WholeEvent[]) => void) {
    this.#source = source;
    this.#deliver = deliver;
    this.#seq = after;
    this.#head = after;
  }

  take(events: readonly wire.PublicEvent[]): void {
    if (this.#stopped) return;
    for (const event of events) {
      this.#head = Math.max(this.#head, event.seq);
      if (event.seq > this.#seq && event.changes) this.#early.set(event.seq, event as WholeEvent);
    }
    const ready: WholeEvent[] = [];
    for (let next = this.#early.get(this.#seq + 1); next; next = this.#early.get(this.#seq + 1)) {
      this.#early.delete(next.seq);
      this.#seq = next.seq;
      ready.push(next);
    }
    if (ready.length > 0) this.#deliver(ready);
    void this.#fill();
  }

  /** This event is known to be in the log. */
  expect(seq: number): void {
    this.#head = Math.max(this.#head, seq);
    void this.#fill();
  }

  stop(): void {
    this.#stopped = true;
  }

  async #fill(): Promise<void> {
    if (this.#fetching || this.#stopped || this.#seq >= this.#head) return;
    this.#fetching = true;
    // After a failure, the next heartbeat tries again.
    const page = await this.#source.events(this.#seq, Math.min(PAGE, this.#head - this.#seq)).catch(() => []);
    this.#fetching = false;
    if (page.length > 0) this.take(page);
  }
}

// The events that were seen last, up to a bound on their size, for walking through history without the server.

import type { Change } from "../model/document/changes";
import type { WholeEvent } from "./feed";

/** Roughly in records, of which one weighs as much as 50 numbers of packed cells. */
const MOST_WEIGHT = 50_000;

export class RecentEvents {
  /** The one that was kept longest ago comes first. */
  readonly #bySeq = new Map<number, { event: WholeEvent; weight: number }>();
  #weight = 0;

  get(seq: number): WholeEvent | undefined {
    return this.#bySeq.get(seq)?.event;
  }

  /** Those that lead from one moment to a later one, or null if any is missing. */
  between(start: number, end: number): WholeEvent[] | null {
    const found: WholeEvent[] = [];
    for (let seq = start + 1; seq <= end; seq += 1) {
      const event = this.get(seq);
      if (!event) return null;
      found.push(event);
    }
    return found;
  }

  keep(events: readonly WholeEvent[]): void {
    for (const event of events) {
      this.#drop(event.seq);
      const weight = event.changes.reduce((sum, change) => sum + weightOf(change), 10);
      if (weight > MOST_WEIGHT) continue;
      this.#bySeq.set(event.seq, { event, weight });
      this.#weight += weight;
    }
    for (const seq of this.#bySeq.keys()) {
      if (this.#weight <= MOST_WEIGHT) break;
      this.#drop(seq);
    }
  }

  clear(): void {
    this.#bySeq.clear();
    this.#weight = 0;
  }

  #drop(seq: number): void {
    this.#weight -= this.#bySeq.get(seq)?.weight ?? 0;
    this.#bySeq.delete(seq);
  }
}

function weightOf(change: Change): number {
  const packed = change.op === "cells" ? [change.before, change.after] : "cells" in change ? [change.cells] : [];
  return packed.reduce((sum, one) => sum + Math.ceil(((one?.at.length ?? 0) + (one?.cells.length ?? 0)) / 50), 1);
}

// A list of siblings that is sorted when it is read, so that loading or deleting very many costs one sort.

import type { DocumentRecord, Id } from "./records";

/** A record's order key and id, which is how siblings sort. */
export interface Entry {
  readonly order: string;
  readonly id: Id;
}

/** Up to this many changes are cheaper to splice in than to sort in. */
const FEW = 32;

export function entryOf(record: DocumentRecord): Entry {
  return { order: record.place.order, id: record.id };
}

/** Bytewise, never by locale. Both strings are ASCII, so their code units are their bytes. */
export function compareEntries(one: Entry, other: Entry): number {
  if (one.order !== other.order) return one.order < other.order ? -1 : 1;
  return one.id === other.id ? 0 : one.id < other.id ? -1 : 1;
}

/** Where an entry stands in a sorted list, or would stand. */
export function positionIn(sorted: readonly Entry[], entry: Entry): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareEntries(sorted[middle] as Entry, entry) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Siblings {
  #sorted: Entry[] = [];
  #added: Entry[] = [];
  #removed: Entry[] = [];

  get size(): number {
    return this.#sorted.length + this.#added.length - this.#removed.length;
  }

  /** Valid until the next change. */
  get entries(): readonly Entry[] {
    if (this.#added.length > 0 || this.#removed.length > 0) this.#settle();
    return this.#sorted;
  }

  add(entry: Entry): void {
    this.#added.push(entry);
  }

  /** The entry must be in the list. */
  remove(entry: Entry): void {
    this.#removed.push(entry);
    // A list that is edited and never read would otherwise grow for ever.
    if (this.#removed.length > this.size + FEW) this.#settle();
  }

  #settle(): void {
    if (this.#added.length + this.#removed.length <= FEW) {
      for (const entry of this.#added) this.#sorted.splice(positionIn(this.#sorted, entry), 0, entry);
      for (const entry of this.#removed) this.#sorted.splice(positionIn(this.#sorted, entry), 1);
    } else {
      const removed = this.#removed.sort(compareEntries);
      let next = 0;
      this.#sorted = this.#sorted
        .concat(this.#added)
        .sort(compareEntries)
        .filter((entry) => {
          const gone = next < removed.length && compareEntries(entry, removed[next] as Entry) === 0;
          if (gone) next += 1;
          return !gone;
        });
    }
    this.#added = [];
    this.#removed = [];
  }
}

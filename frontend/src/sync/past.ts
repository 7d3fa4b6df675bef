// The project as it was at some moment, beside the live one, which carries on underneath.

import type * as wire from "../generated/wire";
import { apply, type Change, inverse } from "../model/document/changes";
import { Document } from "../model/document/document";
import { messageOf } from "./api";
import type { WholeEvent } from "./feed";
import type { Source } from "./ports";
import { RecentEvents } from "./recentEvents";
import { Emitter, Watched } from "./watched";

/** In events. Further than this, loading the document costs less than walking to it. */
const NEAR = 400;
/** How many more are fetched in the direction of travel, so that the next steps need no request. */
const AHEAD = 60;

export interface Present {
  readonly seq: number;
  /** Without the edits that are still on their way. */
  confirmedCopy(): Document;
}

export class Past {
  /** The moment that was asked for last, or null for now. */
  readonly wanted = new Watched<number | null>(null);
  /** The moment of `document`. It trails `wanted` while that loads. */
  readonly shown = new Watched<number | null>(null);
  /** The changes that were just applied to `document`, or null if it has been replaced or put away. */
  readonly changed = new Emitter<readonly Change[] | null>();
  /** With the reason. What was shown stays. */
  readonly failed = new Emitter<string>();
  readonly events = new RecentEvents();
  readonly #source: Source;
  readonly #present: Present;
  #document: Document | null = null;
  #loading = false;

  constructor(source: Source, present: Present) {
    this.#source = source;
    this.#present = present;
  }

  /** It changes in place. Null while the present is shown. */
  get document(): Document | null {
    return this.#document;
  }

  go(seq: number | null): void {
    this.wanted.set(seq);
    this.#approach();
  }

  /** Go there, and tell whether it got to be shown. */
  reach(seq: number | null): Promise<boolean> {
    this.go(seq);
    return new Promise((resolve) => {
      const check = () => {
        if (this.wanted.value === seq && this.shown.value !== seq) return;
        for (const stop of stops) stop();
        resolve(this.wanted.value === seq);
      };
      const stops = [this.wanted.subscribe(check), this.changed.subscribe(check)];
      check();
    });
  }

  get #from(): number {
    return this.shown.value ?? this.#present.seq;
  }

  /** One request runs at a time, so a dragged slider asks only for where it is whenever the last is answered. */
  #approach(): void {
    const to = this.wanted.value;
    if (to === this.shown.value) return;
    if (to === null) {
      this.#show(null, null, null);
      return;
    }
    const from = this.#from;
    const isNear = Math.abs(to - from) <= NEAR && to <= this.#present.seq;
    const way = isNear && this.events.between(Math.min(from, to), Math.max(from, to));
    if (way) this.#walk(way, to);
    else if (!this.#loading) void this.#load(to, isNear);
  }

  #walk(events: readonly WholeEvent[], to: number): void {
    const forwards = events.flatMap((event) => event.changes);
    const changes = to < this.#from ? forwards.map(inverse).reverse() : forwards;
    const document = this.#document ?? this.#present.confirmedCopy();
    apply(document, changes);
    this.#show(document, to, document === this.#document ? changes : null);
  }

  async #load(to: number, isNear: boolean): Promise<void> {
    this.#loading = true;
    try {
      if (!isNear || !(await this.#fetchWay(to))) this.#arrive(await this.#source.document(to));
    } catch (error) {
      if (this.wanted.value === to) {
        this.wanted.set(this.shown.value);
        this.failed.emit(messageOf(error));
      }
    }
    this.#loading = false;
    this.#approach();
  }

  /** False if those events are too large for one answer, or to keep. */
  async #fetchWay(to: number): Promise<boolean> {
    const from = this.#from;
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const after = to < from ? Math.max(0, low - AHEAD) : low;
    const until = to < from ? high : high + AHEAD;
    this.events.keep((await this.#source.events(after, until - after)) as readonly WholeEvent[]);
    return this.events.between(low, high) !== null;
  }

  /** An answer that comes late is shown only as a step towards what is wanted by now. */
  #arrive({ records, cells, seq }: wire.ProjectDocument): void {
    const to = this.wanted.value;
    if (to === null || (seq !== to && Math.abs(seq - to) >= Math.abs(this.#from - to))) return;
    this.#show(new Document(records, cells), seq, null);
  }

  #show(document: Document | null, seq: number | null, changes: readonly Change[] | null): void {
    this.#document = document;
    this.shown.set(seq);
    this.changed.emit(changes);
  }
}

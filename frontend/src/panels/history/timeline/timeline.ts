// The events that match a filter, the latest first, in runs by person. It pages backwards, and follows the live log.

import type * as wire from "../../../generated/wire";
import type { Cancel, Clock } from "../../../sync/ports";
import { Watched } from "../../../sync/watched";
import type { Entry } from "../entries";

const PAGE = 60;
/** As on the server: a longer pause ends a run. */
const PAUSE_MILLISECONDS = 30 * 60 * 1000;
const CATCH_UP_MILLISECONDS = 1500;
const MOST_CAUGHT_UP = 500;

export interface Run {
  readonly firstSeq: number;
  readonly firstTime: string;
  count: number;
  /** The latest first. It holds at least that one, and the rest as they are needed. */
  entries: Entry[];
  open: boolean;
}

/** A row of `more` stands for the rest of its run or, without one, for the runs before. */
export type Row = { readonly key: string; readonly depth: number; readonly open?: boolean } & (
  | { readonly type: "event"; readonly entry: Entry }
  | { readonly type: "run"; readonly entry: Entry; readonly run: Run }
  | { readonly type: "more"; readonly run: Run | null }
);

export type PageQuery = { after?: number; before?: number; fold: boolean; limit: number };

export interface Listing {
  /** Every event matches, so those from the socket can be listed without asking. */
  readonly unfiltered: boolean;
  readonly folded: boolean;
  page(query: PageQuery): Promise<wire.TimelinePage>;
}

export class Timeline {
  /** `prepended` counts the rows that have ever come in at the top. */
  readonly listed = new Watched<{ rows: readonly Row[]; prepended: number }>({ rows: [], prepended: 0 });
  readonly #listing: Listing;
  readonly #clock: Clock;
  #runs: Run[] = [];
  /** Where the next page ends: undefined before the first, and null after the last. */
  #before: number | null | undefined;
  /** The last event that the list accounts for, and the last that is known to exist. */
  #head = 0;
  #known = 0;
  #catchingUp: Cancel | null = null;
  #stopped = false;
  readonly #loading = new Map<Run | null, Promise<void>>();

  constructor(listing: Listing, clock: Clock) {
    this.#listing = listing;
    this.#clock = clock;
    this.#publish();
  }

  toggle(run: Run): void {
    run.open = !run.open;
    this.#publish();
  }

  loadMore(run: Run | null): Promise<void> {
    const loading =
      this.#loading.get(run) ??
      (run ? this.#loadEntries(run) : this.#loadRuns()).finally(() => this.#loading.delete(run));
    this.#loading.set(run, loading);
    return loading;
  }

  take(events: readonly Entry[]): void {
    this.#known = events.at(-1)?.seq ?? this.#known;
    const unseen = events.filter(({ seq }) => seq > this.#head);
    if (this.#listing.unfiltered && this.#before !== undefined && unseen[0]?.seq === this.#head + 1) {
      this.#prepend(unseen, this.#known);
    } else this.#catchUpSoon();
  }

  stop(): void {
    this.#stopped = true;
    this.#catchingUp?.();
  }

  async #loadRuns(): Promise<void> {
    const before = this.#before;
    if (before === null) return;
    const page = await this.#listing.page({ before, fold: this.#listing.folded, limit: PAGE });
    if (before !== this.#before) return;
    for (const { latest, count, first_seq: firstSeq, first_time: firstTime } of page.runs) {
      this.#runs.push({ firstSeq, firstTime, count, entries: [latest], open: this.#runs.length === 0 });
    }
    this.#before = page.before;
    if (before === undefined) this.#head = page.seq;
    this.#publish();
    this.#catchUpSoon();
  }

  async #loadEntries(run: Run): Promise<void> {
    const before = run.entries.at(-1)?.seq;
    const page = await this.#listing.page({ after: run.firstSeq - 1, before, fold: false, limit: PAGE });
    run.entries.push(...page.runs.map(({ latest }) => latest));
    if (page.before === null) run.count = run.entries.length;
    this.#publish();
  }

  /** One request covers however many events come meanwhile. */
  #catchUpSoon(): void {
    if (this.#catchingUp || this.#stopped || this.#before === undefined || this.#known <= this.#head) return;
    this.#catchingUp = this.#clock.after(CATCH_UP_MILLISECONDS, async () => {
      const query = { after: this.#head, fold: false, limit: MOST_CAUGHT_UP };
      const page = await this.#listing.page(query).catch(() => null);
      this.#catchingUp = null;
      if (page?.before === null) this.#prepend(page.runs.map(({ latest }) => latest).reverse(), page.seq);
      else if (page) this.#startOver();
      this.#catchUpSoon();
    });
  }

  #startOver(): void {
    this.#runs = [];
    this.#before = undefined;
    this.#publish();
  }

  /** The earliest first. */
  #prepend(events: readonly Entry[], head: number): void {
    for (const { seq, actor, actor_id, time, label, step, skipped } of events) {
      if (seq <= this.#head) continue;
      // Without its changes, which may be large.
      const entry = { seq, actor, actor_id, time, label, step, skipped: skipped.slice(0, 10) };
      const [top] = this.#runs;
      if (top && this.#listing.folded && continues(top.entries[0] as Entry, entry)) {
        top.entries.unshift(entry);
        top.count += 1;
      } else this.#runs.unshift({ firstSeq: seq, firstTime: time, count: 1, entries: [entry], open: true });
    }
    this.#head = Math.max(this.#head, head);
    this.#publish(true);
  }

  #publish(grewAtTop = false): void {
    const rows = this.#runs.flatMap(rowsOf);
    if (this.#before !== null) rows.push({ type: "more", key: `before ${this.#before}`, depth: 0, run: null });
    const earlier = this.listed.value;
    this.listed.set({ rows, prepended: earlier.prepended + (grewAtTop ? rows.length - earlier.rows.length : 0) });
  }
}

function continues(latest: Entry, next: Entry): boolean {
  return latest.actor_id === next.actor_id && Date.parse(next.time) - Date.parse(latest.time) <= PAUSE_MILLISECONDS;
}

function rowsOf(run: Run): Row[] {
  const { entries, count, open } = run;
  const row = (entry: Entry, depth: number): Row => ({ type: "event", key: String(entry.seq), depth, entry });
  if (count === 1) return [row(entries[0] as Entry, 0)];
  const heading: Row = { type: "run", key: `run ${run.firstSeq}`, depth: 0, open, entry: entries[0] as Entry, run };
  if (!open) return [heading];
  const more: Row = { type: "more", key: `within ${entries.at(-1)?.seq}`, depth: 1, run };
  return [heading, ...entries.map((entry) => row(entry, 1)), ...(entries.length < count ? [more] : [])];
}

// The run that the Game tab shows.

import type * as wire from "../../generated/wire";
import { Run } from "../../play/run";
import { Emitter, Watched } from "../../sync/watched";
import type { Notices } from "../../tools/notices";
import type { Tabs } from "../tabs/tabs";

export class Playing {
  /** One that has ended by itself stays, with its last picture and its reason, until it is dismissed. */
  readonly run = new Watched<Run | null>(null);
  /** Rises whenever the run, its status or its ending changes. */
  readonly revision = new Watched(0);
  /** The game is to take the focus. */
  readonly wanted = new Emitter();
  /** The latest that I was in, even once it is dismissed. */
  last: Run | null = null;

  constructor(
    readonly project: string,
    readonly tabs: Tabs,
    readonly notices: Notices,
  ) {}

  /** Null before the game has loaded, and after it has ended. */
  get status(): wire.RunFrame | null {
    return this.active?.status.value ?? null;
  }

  get active(): Run | null {
    return this.run.value?.ending.value ? null : this.run.value;
  }

  enter(wish: wire.StartFrame | wire.JoinFrame): void {
    const run = new Run(this.project, wish);
    for (const part of [run.status, run.ending]) part.subscribe(this.#revise);
    run.ending.subscribe((stopped) => stopped && this.#report(stopped));
    this.#replace(run);
    this.show();
  }

  show(): void {
    this.tabs.show("game");
    this.wanted.emit();
  }

  /** For everybody. */
  stop(): void {
    this.active?.control("stop");
    this.leave();
  }

  readonly leave = (): void => this.#replace(null);

  /** An edit in another tab can stop the run, and only the Game tab says why. */
  #report({ message }: wire.StoppedFrame): void {
    if (this.tabs.active.value === "game") return;
    const offer = { label: "Show", run: () => this.show() };
    this.notices.tell({ tone: "warning", title: "The run has stopped", details: [message], offer });
  }

  #replace(run: Run | null): void {
    this.run.value?.leave();
    this.run.set(run);
    this.last = run ?? this.last;
    this.#revise();
  }

  readonly #revise = (): void => this.revision.set(this.revision.value + 1);
}

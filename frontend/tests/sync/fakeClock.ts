// Time that passes only when a test says so.

import type { Clock } from "../../src/sync/ports";

export class FakeClock implements Clock {
  #now = 0;
  #timers: { at: number; run(): void }[] = [];

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, run: () => void) {
    const timer = { at: this.#now + milliseconds, run };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
  }

  async pass(milliseconds: number): Promise<void> {
    const end = this.#now + milliseconds;
    for (;;) {
      // Lets promises run their course. No chain of them in sync is this long.
      for (let turn = 0; turn < 12; turn += 1) await null;
      const next = this.#timers[0];
      if (!next || next.at > end) break;
      this.#timers.shift();
      this.#now = next.at;
      next.run();
    }
    this.#now = end;
  }
}

// Telling teammates what I am doing, at a pace that a crowded room can bear.

import type * as wire from "../generated/wire";
import { sameValue } from "../model/document/props";
import type { Id } from "../model/document/records";
import type { Cancel, Clock } from "./ports";

export type Doing = Omit<wire.PresenceFrame, "type">;

const INTERVAL = Math.ceil(1000 / 15);
const INTERVAL_ALONE = 1000;
const BEATS_PER_REMINDER = 3;
/** The server takes frames of 64 KB. */
const SELECTION_BYTES = 60_000;

export class Presence {
  #doing: Doing = { scene: null, pointer: null, selection: [], drag: null, shaping: null, stroke: null, view: null };
  #unsent: Doing | null = null;
  #cancelRest: Cancel | null = null;
  #sentAt = 0;
  #beats = 0;
  #alone = false;

  constructor(
    readonly clock: Clock,
    readonly send: (frame: wire.PresenceFrame) => void,
  ) {}

  update(news: Doing): void {
    const given = news.selection ? { ...news, selection: capped(news.selection) } : news;
    const differing = Object.entries(given).filter(
      ([key, value]) => !sameValue(value, this.#doing[key as keyof Doing]),
    );
    if (differing.length === 0) return;
    this.#doing = { ...this.#doing, ...given };
    this.#unsent = { ...this.#unsent, ...Object.fromEntries(differing) };
    this.#flush();
  }

  /** With nobody to see it, a pointer's every move is wasted on both ends. */
  setAlone(alone: boolean): void {
    const joined = this.#alone && !alone;
    this.#alone = alone;
    if (!joined) return;
    this.stop();
    this.#flush();
  }

  /** Say everything again. A new socket knows nothing, and the server forgets one that has been silent. */
  remind(): void {
    this.#unsent = this.#doing;
    this.#flush();
  }

  /** Heartbeats set the pace of reminders, because a hidden tab's timers hardly run. */
  beat(): void {
    this.#beats += 1;
    if (this.#beats % BEATS_PER_REMINDER !== 0) return;
    if (this.clock.now() - this.#sentAt >= INTERVAL) this.stop();
    this.remind();
  }

  stop(): void {
    this.#cancelRest?.();
    this.#cancelRest = null;
  }

  #flush(): void {
    if (this.#cancelRest || !this.#unsent) return;
    this.send({ type: "presence", ...this.#unsent });
    this.#unsent = null;
    this.#sentAt = this.clock.now();
    this.#cancelRest = this.clock.after(this.#alone ? INTERVAL_ALONE : INTERVAL, () => {
      this.#cancelRest = null;
      this.#flush();
    });
  }
}

function capped(selection: readonly Id[]): readonly Id[] {
  let bytes = 0;
  const past = selection.findIndex((id) => {
    bytes += id.length + '"",'.length;
    return bytes > SELECTION_BYTES;
  });
  return past < 0 ? selection : selection.slice(0, past);
}

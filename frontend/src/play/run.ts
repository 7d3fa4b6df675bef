// My stay in one run: its socket, and all that has come over it.

import type * as wire from "../generated/wire";
import { Emitter, Watched } from "../sync/watched";
import { Glide, TICKS_PER_SECOND } from "./glide";
import { readShot, type Shot, UnknownFormat } from "./shots";

export type InputEvent = wire.InputFrame["events"][number];

export interface Hierarchy {
  readonly rows: readonly wire.EntityRow[];
  /** A huge scene has more than are listed. */
  readonly total: number;
}

/** Moves of a pointer or stick gather for this long, and only the last of each is sent. */
const GATHER_MILLISECONDS = 16;

export class Run {
  /** Null while the game loads. */
  readonly status = new Watched<wire.RunFrame | null>(null);
  /** Why it is over for me, unless I have left. */
  readonly ending = new Watched<wire.StoppedFrame | null>(null);
  /** The latest that has come. */
  readonly shot = new Watched<Shot | null>(null);
  /** It is kept up only while `watchRows` is on. */
  readonly hierarchy = new Watched<Hierarchy>({ rows: [], total: 0 });
  /** From a menu that plays alone. */
  readonly selected = new Emitter<wire.SelectedFrame>();
  /** What all players have done, for a recording. */
  readonly journal: wire.JournalFrame[] = [];
  readonly #socket: WebSocket;
  /** Null once the socket has opened. */
  #unsent: wire.PlayClientFrame[] | null;
  readonly #moves = new Map<string, InputEvent>();
  #glide: Glide | null = null;
  #arrivedAt = 0;
  #seen = 0;
  #clock = { tick: 0, at: 0 };
  #lastTick: number | null = null;

  /** Start or join one. Call `leave` when done with it. */
  constructor(project: string, wish: wire.StartFrame | wire.JoinFrame) {
    this.#unsent = [wish];
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/projects/${project}/play`);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      const unsent = this.#unsent ?? [];
      this.#unsent = null;
      for (const frame of unsent) this.#send(frame);
    };
    socket.onmessage = ({ data }) => (typeof data === "string" ? this.#told(JSON.parse(data)) : this.#shown(data));
    socket.onclose = () =>
      this.#fail(this.#unsent ? "The server cannot be reached" : "The connection to the run was lost");
  }

  get playing(): boolean {
    return this.status.value?.run.paused === false && !this.ending.value;
  }

  /** About how far it has come, or had when I left. */
  get ticks(): number {
    const since = this.playing ? ((performance.now() - this.#clock.at) / 1000) * TICKS_PER_SECOND : 0;
    return this.#lastTick ?? this.#clock.tick + Math.round(since);
  }

  /** What the screen shows now, the game's time, and whether that will change by itself. */
  picture(): { shot: Shot; seconds: number; gliding: boolean } | null {
    if (!this.#glide) return null;
    const now = performance.now();
    const share = this.#glide.milliseconds ? (now - this.#arrivedAt) / this.#glide.milliseconds : 1;
    // A still game sends nothing, and a shader must go on.
    const seconds = this.#clock.tick / TICKS_PER_SECOND + (this.playing ? (now - this.#clock.at) / 1000 : 0);
    return { shot: this.#glide.at(share), seconds, gliding: share < 1 };
  }

  feed(event: InputEvent): void {
    const moving = event.type === "stick" ? event.name : event.type === "pointer" && event.phase === "move" && event.id;
    if (moving === false) this.#flush(event);
    else {
      if (this.#moves.size === 0) setTimeout(() => this.#flush(), GATHER_MILLISECONDS);
      this.#moves.set(String(moving), event);
    }
  }

  control(action: wire.ControlFrame["action"]): void {
    this.#send({ type: "control", action });
  }

  watchRows(rows: boolean): void {
    this.#send({ type: "watch", rows });
  }

  leave(): void {
    this.#lastTick = this.ticks;
    const socket = this.#socket;
    socket.onmessage = socket.onclose = null;
    // Closing it sooner would be logged as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  #flush(...more: InputEvent[]): void {
    const events = [...this.#moves.values(), ...more];
    this.#moves.clear();
    if (events.length > 0) this.#send({ type: "input", events });
  }

  #send(frame: wire.PlayClientFrame): void {
    if (this.#unsent) this.#unsent.push(frame);
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  #told(frame: wire.PlayServerFrame): void {
    if (frame.type === "run") {
      this.#clock = { tick: frame.tick, at: performance.now() };
      this.status.set(frame);
    } else if (frame.type === "rows") this.hierarchy.set(patched(this.hierarchy.value, frame));
    else if (frame.type === "selected") this.selected.emit(frame);
    else if (frame.type === "journal") this.journal.push(frame);
    else if (frame.type === "stopped") this.#end(frame);
  }

  #shown(bytes: ArrayBuffer): void {
    try {
      this.#glide = new Glide(this.shot.value, readShot(this.shot.value, bytes));
    } catch (error) {
      if (!(error instanceof UnknownFormat)) throw error;
      this.#fail("Diorama has been updated. Reload the page to play.");
      return;
    }
    this.#arrivedAt = performance.now();
    if (this.playing) this.#clock = { tick: this.#glide.to.tick, at: this.#arrivedAt };
    this.#seen += 1;
    this.#send({ type: "seen", shots: this.#seen });
    this.shot.set(this.#glide.to);
  }

  #fail(message: string): void {
    this.#end({ type: "stopped", cause: "failure", message });
  }

  #end(stopped: wire.StoppedFrame): void {
    this.leave();
    this.ending.set(stopped);
  }
}

export function patched({ rows }: Hierarchy, { parts, total }: wire.RowsFrame): Hierarchy {
  return { rows: parts.flatMap((part) => ("key" in part ? part : rows.slice(part[0], part[0] + part[1]))), total };
}

// Sending the queue over the socket, in order, and no faster than the server takes it.

import type { Connection } from "./connection";
import type { Cancel, Clock } from "./ports";
import type { Queue, SentCommand } from "./queue";

const WINDOW = 64;
const PAUSE = 300;

export class Sender {
  /** Sent on the present socket, and not answered. */
  readonly #sent = new Map<string, SentCommand>();
  #window = WINDOW;
  #cancelPause: Cancel | null = null;

  constructor(
    readonly queue: Queue,
    readonly connection: Connection,
    readonly clock: Clock,
  ) {}

  flush(): void {
    for (const id of this.#sent.keys()) if (!this.queue.has(id)) this.#sent.delete(id);
    if (this.queue.size === 0) this.#window = WINDOW;
    if (this.#cancelPause || this.connection.link !== "online") return;
    for (const { command } of this.queue.entries) {
      if (this.#sent.size >= this.#window) return;
      if (this.#sent.has(command.id)) continue;
      const follows = [...this.#sent.keys()].at(-1) ?? null;
      this.#sent.set(command.id, command);
      this.connection.send({ type: "command", command, follows });
    }
  }

  /** A command came too fast. The server turns away those that follow it too, and all go again one at a time. */
  slowDown(id: string): void {
    this.#sent.delete(id);
    this.#window = 1;
    this.#cancelPause ??= this.clock.after(PAUSE, () => {
      this.#cancelPause = null;
      this.flush();
    });
  }

  /** The socket has gone. Gives the commands whose fate is unknown, and which go again on the next. */
  reset(): SentCommand[] {
    const unanswered = [...this.#sent.values()];
    this.#sent.clear();
    this.#cancelPause?.();
    this.#cancelPause = null;
    return unanswered;
  }
}

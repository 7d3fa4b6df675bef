// Who else is in the project, and what they are doing.

import type * as wire from "../generated/wire";
import type { Clock } from "./ports";
import { Watched } from "./watched";

/** How long after a drag's event its last presence may still be on the way. */
const STRAGGLE = 500;
const AT_REST = { drag: null, shaping: null };

export class Peers {
  /** In the order of their coming. */
  readonly present = new Watched<readonly wire.Peer[]>([]);
  readonly #byId = new Map<string, wire.Peer>();
  readonly #landedAt = new Map<string, number>();

  constructor(readonly clock: Clock) {}

  /** `self` is this page's own socket, which the server lists too. */
  merge({ peers, left }: wire.PeersFrame, self: string | null): void {
    const others = peers.filter((peer) => peer.id !== self);
    if (others.length === 0 && left.length === 0) return;
    for (const news of others) {
      if ((news.drag === null || news.shaping === null) && !news.drag && !news.shaping) this.#landedAt.delete(news.id);
      const straggles = this.clock.now() - (this.#landedAt.get(news.id) ?? -Infinity) < STRAGGLE;
      this.#byId.set(news.id, { ...this.#byId.get(news.id), ...news, ...(straggles && AT_REST) });
    }
    for (const id of left) {
      this.#byId.delete(id);
      this.#landedAt.delete(id);
    }
    this.#publish();
  }

  /** A drag ends with its event. Presence is slower, and waiting for it would show the objects moved twice. */
  land(event: wire.PublicEvent): void {
    if (event.type !== "move" && event.type !== "batch") return;
    for (const peer of this.#byId.values()) {
      if (peer.actor_id !== event.actor_id) continue;
      this.#landedAt.set(peer.id, this.clock.now());
      if (!peer.drag && !peer.shaping) continue;
      this.#byId.set(peer.id, { ...peer, ...AT_REST });
      this.#publish();
    }
  }

  clear(): void {
    if (this.#byId.size === 0) return;
    this.#byId.clear();
    this.#landedAt.clear();
    this.#publish();
  }

  #publish(): void {
    this.present.set([...this.#byId.values()]);
  }
}

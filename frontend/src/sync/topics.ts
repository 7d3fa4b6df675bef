// Keeping up with what lies outside the log. The socket says only that a topic has changed.

import type * as wire from "../generated/wire";

export type Topic = wire.ChangedFrame["topics"][number];

interface Follower {
  readonly topic: Topic;
  readonly refresh: () => unknown;
  behind: boolean;
  busy: boolean;
}

export class Topics {
  readonly #followers = new Set<Follower>();

  /**
   * Call `refresh` whenever the topic may have changed, as after connecting, but not now. If it gives a promise, calls
   * do not overlap, and one that fails is repeated at the next heartbeat. Gives the function that ends this.
   */
  follow(topic: Topic, refresh: () => unknown): () => void {
    const follower = { topic, refresh, behind: false, busy: false };
    this.#followers.add(follower);
    return () => void this.#followers.delete(follower);
  }

  changed(topics: readonly Topic[]): void {
    for (const follower of this.#followers) follower.behind ||= topics.includes(follower.topic);
    this.retry();
  }

  allChanged(): void {
    this.changed([...this.#followers].map(({ topic }) => topic));
  }

  retry(): void {
    for (const follower of [...this.#followers]) if (!follower.busy) void this.#catchUp(follower);
  }

  async #catchUp(follower: Follower): Promise<void> {
    follower.busy = true;
    try {
      while (follower.behind && this.#followers.has(follower)) {
        follower.behind = false;
        await follower.refresh();
      }
    } catch {
      follower.behind = true;
    }
    follower.busy = false;
  }
}

// A project's threads of comments, kept in step with the server, and the requests that change them.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import { answer } from "../../sync/api";
import type { Topics } from "../../sync/topics";
import { Watched } from "../../sync/watched";
import { api } from "../server";
import type { Draft } from "./drafts";

export type Thread = wire.ThreadInfo;

const THREADS = "/api/v1/projects/{project}/threads";
const THREAD = `${THREADS}/{thread}` as const;
const COMMENTS = `${THREAD}/comments` as const;
const COMMENT = `${COMMENTS}/{comment}` as const;
const PATIENCE_MILLISECONDS = 30_000;

export class Threads {
  /** The oldest first. Null until they have been loaded. */
  readonly all = new Watched<readonly Thread[] | null>(null);
  /** Why they could not be loaded the last time. */
  readonly error = new Watched<Error | undefined>(undefined);
  readonly #project: string;
  readonly #topics: Topics;
  #writes = 0;

  constructor(project: string, topics: Topics) {
    this.#project = project;
    this.#topics = topics;
  }

  follow(): void {
    this.#topics.follow("comments", () => this.#load());
    this.#topics.changed(["comments"]);
  }

  get(id: Id | null): Thread | undefined {
    return this.all.value?.find((thread) => thread.id === id);
  }

  start(pin: wire.Pin, draft: Draft): Promise<void> {
    return this.#write(api.POST(THREADS, { ...this.#at({}), body: { ...pin, ...draft } }));
  }

  reply(thread: Id, draft: Draft): Promise<void> {
    return this.#write(api.POST(COMMENTS, { ...this.#at({ thread }), body: draft }));
  }

  edit(thread: Id, comment: Id, text: string): Promise<void> {
    return this.#write(api.PATCH(COMMENT, { ...this.#at({ thread, comment }), body: { text } }));
  }

  change(thread: Id, body: wire.ThreadChange): Promise<void> {
    return this.#write(api.PATCH(THREAD, { ...this.#at({ thread }), body }));
  }

  /** One comment, or all. */
  async delete(thread: Id, comment?: Id): Promise<void> {
    await answer(
      comment ? api.DELETE(COMMENT, this.#at({ thread, comment })) : api.DELETE(THREAD, this.#at({ thread })),
    );
    const before = this.get(thread);
    const comments = before?.comments.filter(({ id }) => comment && id !== comment) ?? [];
    this.#wrote(thread, before && comments.length > 0 ? { ...before, comments } : null);
    this.#topics.changed(["comments"]);
  }

  async #write(request: Parameters<typeof answer<Thread>>[0]): Promise<void> {
    try {
      const thread = await answer(request);
      this.#wrote(thread.id, thread);
    } finally {
      // After a failure too: it may have arrived although its answer did not.
      this.#topics.changed(["comments"]);
    }
  }

  #wrote(id: Id, thread: Thread | null): void {
    const all = this.all.value ?? [];
    if (!thread) this.all.set(all.filter((other) => other.id !== id));
    else this.all.set(this.get(id) ? all.map((other) => (other.id === id ? thread : other)) : [...all, thread]);
    this.#writes += 1;
  }

  async #load(): Promise<void> {
    const writes = this.#writes;
    try {
      const { threads } = await answer(api.GET(THREADS, this.#at({})));
      // A list that was asked for before my last write may lack it. That write has asked for another.
      if (writes === this.#writes) this.all.set(threads);
      this.error.set(undefined);
    } catch (error) {
      this.error.set(error as Error);
      throw error;
    }
  }

  #at<Path>(path: Path) {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    return { params: { path: { project: this.#project, ...path } }, signal };
  }
}

/** Every thread has a comment. */
export function firstOf(thread: Thread): wire.CommentInfo {
  return thread.comments[0] as wire.CommentInfo;
}

export function lastOf(thread: Thread): wire.CommentInfo {
  return thread.comments.at(-1) as wire.CommentInfo;
}

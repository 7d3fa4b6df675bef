// One person's commenting in an open project: the mode, which pins they see, and the thread that they have open.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import { boxContains, grown } from "../../model/geometry/boxes";
import { messageOf } from "../../sync/api";
import { Watched } from "../../sync/watched";
import type { Editor } from "../../tools/editor";
import { recall, remember } from "../tabs/remembered";
import { type Draft, Drafts, editKey, NEW, replyKey } from "./drafts";
import { objectOf, type Place, pinOf, pointOf } from "./places";
import { firstOf, lastOf, type Thread, Threads } from "./threads";

export interface Opened {
  /** A thread's id, or `NEW` with the place that it is to have. */
  readonly id: Id;
  readonly place?: Place;
}

const RESOLVED = "The thread is resolved";

export class Commenting {
  readonly threads: Threads;
  readonly drafts: Drafts;
  /** A click in the view starts a thread. */
  readonly placing = new Watched(false);
  readonly showsPins = new Watched(recall("pins") !== false);
  /** The panel lists the resolved threads, and their pins show beside the others. */
  readonly showsResolved = new Watched(false);
  readonly opened = new Watched<Opened | null>(null);
  /** By thread, where its pin is while I move it, and until the server has answered. */
  readonly moved = new Watched<ReadonlyMap<Id, Place>>(new Map());
  /** By thread, the last comment that I have had before me in this browser. */
  readonly read: Watched<Readonly<Record<Id, unknown>>>;
  readonly #editor: Editor;
  readonly #me: string;
  #known: readonly Thread[] = [];
  #startedAt: Place | null = null;
  #moves: Promise<unknown> = Promise.resolve();

  constructor(editor: Editor, project: string, actorId: string) {
    this.#editor = editor;
    this.#me = actorId;
    this.threads = new Threads(project, editor.live.topics);
    this.drafts = new Drafts(`drafts.${actorId}.${project}`);
    this.read = new Watched({ ...(recall(`read.${actorId}.${project}`) as object | null) });
    this.read.subscribe((read) => remember(`read.${actorId}.${project}`, read));
    this.showsPins.subscribe((shown) => remember("pins", shown));
    this.threads.all.subscribe((threads) => {
      this.#settleDrafts(threads ?? []);
      this.#rescueDrafts(threads ?? []);
    });
    editor.owner.subscribe(() => this.close());
    editor.live.past.wanted.subscribe((moment) => {
      if (moment === null) return;
      this.placing.set(false);
      this.close();
    });
  }

  isMine(comment: wire.CommentInfo): boolean {
    return comment.actor_id === this.#me;
  }

  isUnread(thread: Thread): boolean {
    const last = lastOf(thread);
    return !thread.resolved_at && !this.isMine(last) && this.read.value[thread.id] !== last.id;
  }

  mayMove(thread: Thread): boolean {
    return this.#editor.mayEdit || this.isMine(firstOf(thread));
  }

  mayDelete(comments: readonly wire.CommentInfo[]): boolean {
    return this.#editor.live.status.value.role === "owner" || comments.every((comment) => this.isMine(comment));
  }

  markRead(thread: Thread): void {
    if (this.isUnread(thread)) this.read.set({ ...this.read.value, [thread.id]: lastOf(thread).id });
  }

  /** Open the field for a new thread. */
  begin(place: Place): void {
    this.opened.set({ id: NEW, place });
  }

  close(): void {
    this.opened.set(null);
  }

  /** Bring a place in the open scene into the middle of the view, unless it is well in sight. */
  reveal(place: Place): void {
    const [x, y] = pointOf(place, objectOf(this.#editor.document, place));
    this.#editor.moveView((view) => {
      if (!boxContains(grown(view.area, -view.reach(32)), [x, y])) view.show({ x, y, zoom: view.zoom });
    });
  }

  start(place: Place, draft: Draft): Promise<void> {
    this.#startedAt = place;
    return this.threads.start(pinOf(this.#editor.document, place), draft);
  }

  async resolve(id: Id, resolved: boolean): Promise<void> {
    if (!(await this.#change(id, { resolved }))) return;
    const { notices } = this.#editor;
    for (const earlier of notices.shown.value) if (earlier.title === RESOLVED) notices.dismiss(earlier.id);
    if (!resolved) return;
    if (this.opened.value?.id === id) this.close();
    const offer = { label: "Reopen", run: () => void this.resolve(id, false) };
    notices.tell({ tone: "info", title: RESOLVED, offer });
  }

  /** Show a pin elsewhere, or with null where it is stored. */
  hold(id: Id, place: Place | null): void {
    const others = [...this.moved.value].filter(([other]) => other !== id);
    this.moved.set(new Map(place ? [...others, [id, place]] : others));
  }

  /** Store where a pin is held. Moves are sent one by one, so that the last one stays. */
  drop(id: Id): void {
    const place = this.moved.value.get(id);
    if (!place) return;
    this.#moves = this.#moves.then(async () => {
      await this.#change(id, { pin: pinOf(this.#editor.live.document, place) });
      if (this.moved.value.get(id) === place) this.hold(id, null);
    });
  }

  async #change(id: Id, change: wire.ThreadChange): Promise<boolean> {
    try {
      await this.threads.change(id, change);
      return true;
    } catch (error) {
      this.#editor.notices.tell({ tone: "error", title: messageOf(error) });
      return false;
    }
  }

  /** A draft ends when its comment shows up, whether or not the request that sent it was answered. */
  #settleDrafts(threads: readonly Thread[]): void {
    for (const { id, comments } of threads) this.drafts.settle(replyKey(id), comments);
    const started = this.drafts.settle(NEW, threads.map(firstOf));
    if (!started || this.opened.value?.place !== this.#startedAt) return;
    this.drafts.move(NEW, replyKey(started));
    this.opened.set({ id: started });
  }

  /** What I was typing into something that has been deleted goes to the nearest field that is left. */
  #rescueDrafts(threads: readonly Thread[]): void {
    const [before, { drafts }] = [this.#known, this];
    this.#known = threads;
    const left = new Set(threads.flatMap(({ id, comments }) => [replyKey(id), ...comments.map((one) => one.id)]));
    for (const thread of before) {
      const key = replyKey(thread.id);
      for (const { id } of thread.comments) if (!left.has(id)) drafts.move(editKey(id), key);
      if (left.has(key)) continue;
      const isOpen = this.opened.value?.id === thread.id;
      if (drafts.move(key, NEW)) {
        const details = ["What you had typed is kept for a new comment."];
        this.#editor.notices.tell({ tone: "info", title: "A thread that you were writing in was deleted", details });
        if (isOpen) this.begin(thread);
      } else if (isOpen) this.close();
    }
  }
}

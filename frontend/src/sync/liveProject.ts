// One open project: its document, kept in step with the server, and the way to edit it.

import type * as wire from "../generated/wire";
import type { Change } from "../model/document/changes";
import type { Document } from "../model/document/document";
import { sameValue } from "../model/document/props";
import { Connection } from "./connection";
import { Feed, type WholeEvent } from "./feed";
import { newId } from "./ids";
import { type Loaded, load } from "./loading";
import { Past } from "./past";
import { Peers } from "./peers";
import type { Clock, Ports } from "./ports";
import { Presence } from "./presence";
import { Queue, type SentCommand } from "./queue";
import { Replica } from "./replica";
import { Sender } from "./sender";
import { type Ending, type Status, stepsOffered } from "./status";
import { aimed, isStep } from "./steps";
import { Topics } from "./topics";
import { Emitter, Watched } from "./watched";

/** What became of one of my commands. There is no `event` if it changed nothing, or was a repeat. */
export type Accepted = wire.CommandResult & { readonly event?: WholeEvent };

const MESSAGE_TOO_BIG = 1009;

export class LiveProject {
  /** The changes that were just applied to `document`, or null if it has been replaced. */
  readonly changed = new Emitter<readonly Change[] | null>();
  /** Everybody's events, in order, once they are in `document`. */
  readonly confirmed = new Emitter<readonly WholeEvent[]>();
  readonly accepted = new Emitter<Accepted>();
  /** With the reason, after the command has been rolled back. */
  readonly refused = new Emitter<string>();
  /** A command is neither shown nor on its way, because there is no connection. */
  readonly postponed = new Emitter();
  readonly ending = new Watched<Ending | null>(null);
  readonly status: Watched<Status>;
  readonly name: Watched<string>;
  readonly presence: Presence;
  readonly peers: Peers;
  readonly past: Past;
  /** What changes outside the log: comments, versions and the name. */
  readonly topics = new Topics();
  /** Those that can be joined. */
  readonly runs = new Watched<readonly wire.RunInfo[]>([], sameValue);

  readonly #ports: Ports;
  readonly #queue: Queue;
  readonly #connection: Connection;
  readonly #sender: Sender;
  readonly #awaited = new Map<string, (accepted: Accepted | null) => void>();
  #replica: Replica;
  #feed: Feed;
  #doubtful: Set<string>;
  #role: wire.Role;
  #peerId: string | null = null;
  #stalled = false;

  /** Load a project, with the commands that earlier pages left unsent, and connect. Throws a `Refusal`. */
  static async open(ports: Ports, actorId: string, project: string): Promise<LiveProject> {
    const queue = new Queue(ports.storage, actorId, project);
    return new LiveProject(ports, queue, await load(ports.source, queue));
  }

  private constructor(ports: Ports, queue: Queue, { document, doubtful }: Loaded) {
    this.#ports = ports;
    this.#queue = queue;
    this.#doubtful = doubtful;
    this.#role = document.role;
    this.#replica = new Replica(document);
    this.#feed = this.#newFeed();
    this.#connection = new Connection(ports, {
      head: () => this.#replica.head,
      reload: () => this.#reload(),
      received: (frame) => this.#received(frame),
      lost: (code) => this.#lost(code),
      ended: (reason) => this.#end(reason),
    });
    this.#sender = new Sender(queue, this.#connection, ports.clock);
    this.presence = new Presence(ports.clock, (frame) => this.#connection.send(frame));
    this.peers = new Peers(ports.clock);
    this.presence.setAlone(true);
    this.peers.present.subscribe((present) => this.presence.setAlone(present.length === 0));
    this.past = new Past(ports.source, this);
    this.name = new Watched(document.name);
    this.status = new Watched(this.#status(), sameValue);
    this.topics.follow("name", async () => this.name.set(await ports.source.name()));
    this.#advance([]);
    this.#connection.open();
  }

  /** With my waiting edits in it. It changes in place. */
  get document(): Document {
    return this.#replica.document;
  }

  get seq(): number {
    return this.#replica.seq;
  }

  get clock(): Clock {
    return this.#ports.clock;
  }

  confirmedCopy(): Document {
    return this.#replica.confirmedCopy();
  }

  /** My commands that the server has not answered, in order. */
  get waiting(): SentCommand[] {
    return this.#queue.entries.map((entry) => entry.command);
  }

  /** Show a command at once if it is simple, and send it. Gives null if it is refused. */
  run(given: wire.Command): Promise<Accepted | null> {
    const command = { ...aimed(given, this.waiting.filter(isStep)), id: newId() };
    const answered = new Promise<Accepted | null>((resolve) => this.#awaited.set(command.id, resolve));
    this.#queue.add(command, this.seq, this.#ports.clock.now());
    const changes = this.#replica.add(command);
    if (changes) this.changed.emit(changes);
    else if (["offline", "blocked"].includes(this.#connection.link)) this.postponed.emit();
    this.#carryOn();
    return answered;
  }

  retryNow(): void {
    this.#connection.retryNow();
  }

  /** For leaving while the page lives on. What is on its way gets to arrive, and is not left for the next visit. */
  closeWhenSaved(): void {
    const check = ({ waiting }: Status) => waiting === 0 && this.close();
    this.status.subscribe(check);
    check(this.status.value);
  }

  close(): void {
    this.#connection.stop();
    this.#feed.stop();
    this.#sender.reset();
    this.presence.stop();
  }

  #received(frame: wire.ServerFrame): void {
    if (frame.type === "hello") this.#greeted(frame);
    else if (frame.type === "events") this.#feed.take(frame.events);
    else if (frame.type === "done") this.#done(frame);
    else if (frame.type === "refused") this.#refuse(frame);
    else if (frame.type === "peers") this.peers.merge(frame, this.#peerId);
    else if (frame.type === "changed") this.topics.changed(frame.topics);
    else if (frame.type === "runs") this.runs.set(frame.runs);
    else if (frame.type === "heartbeat") {
      this.topics.retry();
      this.#stalled = frame.stalled;
      this.#feed.expect(frame.seq);
      this.presence.beat();
      this.#carryOn();
    }
  }

  #greeted({ peer, role }: wire.HelloFrame): void {
    this.#role = role;
    if (peer !== this.#peerId) {
      this.#peerId = peer;
      this.presence.remind();
      this.topics.allChanged();
      for (const { command, after } of this.#queue.adopt()) if (after < this.seq) this.#doubtful.add(command.id);
    }
    this.#advance([]);
  }

  #confirm(events: WholeEvent[]): void {
    const mine = events.filter((event) => this.#queue.has(event.command_id));
    for (const event of mine) this.#queue.remove(event.command_id);
    this.#advance(events);
    this.past.events.keep(events);
    this.confirmed.emit(events);
    for (const event of events) this.peers.land(event);
    for (const event of mine) {
      this.#settle(event.command_id, { seq: event.seq, created: event.created, skipped: event.skipped, event });
    }
  }

  #done({ command_id: id, seq, created, skipped }: wire.DoneFrame): void {
    if (!this.#queue.has(id)) return;
    // Its event has yet to come. Dropping the prediction now would show the edit undone until then.
    if (seq !== null && seq > this.seq) {
      this.#feed.expect(seq);
      return;
    }
    this.#queue.remove(id);
    this.#advance([]);
    this.#settle(id, { seq, created, skipped });
  }

  #refuse({ command_id: id, code, message }: Omit<wire.RefusedFrame, "type">): void {
    if (id === null) this.refused.emit(message);
    if (id === null || !this.#queue.has(id)) return;
    if (code === "rate_limited") this.#sender.slowDown(id);
    else if (code === "not_signed_in") this.#end(code);
    else {
      this.#queue.remove(id);
      this.#advance([]);
      this.#settle(id, null);
      this.refused.emit(message);
    }
  }

  #settle(id: string, accepted: Accepted | null): void {
    this.#awaited.get(id)?.(accepted);
    this.#awaited.delete(id);
    this.#doubtful.delete(id);
    if (accepted) this.accepted.emit(accepted);
  }

  #lost(code: number | null): void {
    this.#peerId = null;
    this.#stalled = false;
    this.peers.clear();
    this.runs.set([]);
    const unanswered = this.#sender.reset();
    if (code === MESSAGE_TOO_BIG) {
      // Sending it again would end every socket, and hold up the queue for good.
      const [largest] = unanswered.sort((one, other) => JSON.stringify(other).length - JSON.stringify(one).length);
      this.#refuse({ command_id: largest?.id ?? null, code: "too_large", message: "That edit is too large to send" });
    }
    this.#carryOn();
  }

  async #reload(): Promise<void> {
    const { document, doubtful } = await load(this.#ports.source, this.#queue);
    this.#feed.stop();
    this.#doubtful = doubtful;
    this.#replica = new Replica(document);
    this.#feed = this.#newFeed();
    this.past.events.clear();
    this.changed.emit(null);
    this.#advance([]);
  }

  #advance(events: readonly WholeEvent[]): void {
    const pending = this.waiting.filter(({ id }) => !this.#doubtful.has(id));
    let changes: readonly Change[];
    try {
      changes = this.#replica.advance(events, pending);
    } catch (error) {
      // A newer server has sent what this page cannot apply. Going on would show a document that nobody else has.
      this.#end("outdated");
      throw error;
    }
    if (changes.length > 0) this.changed.emit(changes);
    this.#carryOn();
  }

  #carryOn(): void {
    this.#sender.flush();
    this.status.set(this.#status());
  }

  #end(reason: Ending): void {
    this.close();
    this.ending.set(reason);
  }

  #newFeed(): Feed {
    return new Feed(this.#ports.source, this.seq, (events) => this.#confirm(events));
  }

  #status(): Status {
    const { waiting } = this;
    return {
      link: this.#connection.link,
      role: this.#role,
      waiting: waiting.length,
      stalled: this.#stalled,
      fragile: this.#queue.fragile,
      ...stepsOffered(this.#replica.tops, waiting.filter(isStep)),
    };
  }
}

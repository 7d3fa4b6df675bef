// The confirmed document, with the edits that are still on their way laid over it.

import type * as wire from "../generated/wire";
import { apply, type Change, inverse, rewind } from "../model/document/changes";
import { Document } from "../model/document/document";
import type { WholeEvent } from "./feed";
import type { Head } from "./ports";
import { predict } from "./predictions";

export class Replica {
  /** What the person sees. */
  readonly document: Document;
  readonly #stack: string;
  #laid: Change[] = [];
  #head: Head;
  #tops: wire.Tops;

  constructor({ records, cells, seq, hash, stack, tops }: wire.ProjectDocument) {
    this.document = new Document(records, cells);
    this.#stack = stack;
    this.#head = { seq, hash };
    this.#tops = tops;
  }

  /** The last event that has been applied. */
  get seq(): number {
    return this.#head.seq;
  }

  get head(): Head {
    return this.#head;
  }

  /** The events that my undo and redo would take back. */
  get tops(): wire.Tops {
    return this.#tops;
  }

  confirmedCopy(): Document {
    const copy = this.document.copy();
    rewind(copy, this.#laid);
    return copy;
  }

  /** Lay one more command on top, and give its changes. Null if it has to wait for the server. */
  add(command: wire.Command): readonly Change[] | null {
    const changes = predict(this.document, command, this.seq + 1);
    for (const change of changes ?? []) this.#laid.push(change);
    return changes;
  }

  /** Lift what was laid over, apply the next events, and lay `pending` over the result. Gives all those changes. */
  advance(events: readonly WholeEvent[], pending: readonly wire.Command[]): readonly Change[] {
    const lifted = this.#laid.map(inverse).reverse();
    apply(this.document, lifted);
    this.#laid = [];
    for (const event of events) {
      apply(this.document, event.changes);
      this.#head = { seq: event.seq, hash: event.hash };
      if (event.stack === this.#stack) this.#tops = topsAfter(this.#tops, event);
    }
    for (const command of pending) this.add(command);
    return [...lifted, ...events.flatMap((event) => event.changes), ...this.#laid];
  }
}

function topsAfter(tops: wire.Tops, event: wire.PublicEvent): wire.Tops {
  if (event.step === "none") return tops;
  return event.step === "undo"
    ? { undo: event.undo_under, redo: event.seq }
    : { undo: event.seq, redo: event.redo_under };
}

// A small server: a log, four commands decided without the browser's predictions, and receipts for repeats.

import type * as wire from "../../src/generated/wire";
import { apply, type Change } from "../../src/model/document/changes";
import { Document } from "../../src/model/document/document";
import { stampOf } from "../../src/model/document/records";
import type { WholeEvent } from "../../src/sync/feed";
import type { Head } from "../../src/sync/ports";
import { Emitter } from "../../src/sync/watched";
import { placed, SCENE, SPRITE } from "../model/records";

export const START = [SCENE, SPRITE, placed("crate", SPRITE)];

export class FakeServer {
  document = new Document(START);
  log: WholeEvent[] = [];
  readonly committed = new Emitter<WholeEvent>();
  readonly #receipts = new Set<string>();
  #era = 0;

  head(seq: number): Head {
    return { seq, hash: this.log[seq - 1]?.hash ?? "" };
  }

  snapshot(stack: string): wire.ProjectDocument {
    const records = [...this.document.records.values()];
    return { ...this.head(this.log.length), name: "Castle", role: "editor", stack, tops: {}, records, cells: {} };
  }

  /** Gives the frame for the sender, or null if its event is the answer. */
  submit(actor: string, command: wire.Command, head: Partial<WholeEvent> = {}): wire.ServerFrame | null {
    const command_id = command.id ?? `script ${this.log.length}`;
    const first = this.log.find((event) => event.command_id === command_id);
    const done = { type: "done", command_id, seq: first?.seq ?? null, created: [], skipped: [] } as const;
    if (first || this.#receipts.has(command_id)) return done;
    const seq = this.log.length + 1;
    const changes = this.#decide(command, seq);
    if (!changes) return { type: "refused", command_id, code: "not_found", message: "It has been deleted" };
    if (changes.length === 0 && !head.step) {
      this.#receipts.add(command_id);
      return done;
    }
    const event: WholeEvent = {
      ...{
        format: 1,
        seq,
        command_id,
        type: command.type,
        digest: "",
        hash: `${this.#era}`,
        time: "",
        label: command.type,
      },
      ...{ actor, actor_id: actor, stack: actor, step: "edit", compensates: null, undo_under: null, redo_under: null },
      ...{ created: [], owners: [], skipped: [], changes, ...head },
    };
    apply(this.document, changes);
    this.log.push(event);
    this.committed.emit(event);
    return null;
  }

  /** As after a restore from a backup. */
  forget(): void {
    this.#era += 1;
    this.log = [];
    this.document = new Document(START);
  }

  #decide(command: wire.Command, seq: number): Change[] | null {
    if (command.type === "place") {
      const order = String(seq).padStart(6, "V");
      const props = { name: "sprite", ...command.props };
      return [{ op: "add", record: { ...placed(command.new_id as string, SPRITE, { order }, props), stamp: seq } }];
    }
    if (!("ids" in command)) return [];
    const record = this.document.get(command.ids[0]);
    if (!record) return null;
    if (command.type === "delete") return [{ op: "remove", record }];
    const props =
      command.type === "move" ? { x: Number(record.props.x ?? 0) + command.dx } : (command as wire.Set).props;
    return Object.entries(props).flatMap(([key, after]) => {
      const slot = { id: record.id, key, stamp_before: stampOf(record, key), stamp_after: seq };
      return after === record.props[key] ? [] : { op: "set", ...slot, before: record.props[key], after };
    });
  }
}

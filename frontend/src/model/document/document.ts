// The document: records by id, the cells of layers, and the indexes that derive from the records.

import type { KindName } from "../../generated/kinds";
import type * as wire from "../../generated/wire";
import { Cells } from "./cells";
import type { DocumentRecord, Id, RecordType } from "./records";
import { type Entry, entryOf, positionIn, Siblings } from "./siblings";

type Sign = 1 | -1;

const NOBODY: readonly Entry[] = [];
const NO_IDS: ReadonlySet<Id> = new Set();
const NO_COUNTS: ReadonlyMap<Id, number> = new Map();
const ART: ReadonlySet<string> = new Set<KindName>(["texture", "tileset", "tile"]);

/**
 * One project's content at one moment. It changes in place, and its records never do.
 *
 * `put` and `discard` check nothing and work in any order; the rules live in the server's commands.
 */
export class Document {
  readonly #records = new Map<Id, DocumentRecord>();
  readonly #cells = new Map<Id, Cells>();
  readonly #children = new Map<RecordType, Map<Id | null, Siblings>>();
  readonly #members = new Map<Id, Siblings>();
  readonly #placements = new Map<Id, Set<Id>>();
  readonly #placedContainers = new Map<Id, Map<Id, number>>();
  #artRevision = 0;

  constructor(records: Iterable<DocumentRecord> = [], cells: wire.ProjectDocument["cells"] = {}) {
    for (const record of records) this.put(record);
    for (const [layer, packed] of Object.entries(cells)) this.cells(layer).write(packed);
  }

  /** Rises whenever a texture, a tileset or a tile changes, and so a cell may look different. */
  get artRevision(): number {
    return this.#artRevision;
  }

  get records(): ReadonlyMap<Id, DocumentRecord> {
    return this.#records;
  }

  copy(): Document {
    const copy = new Document(this.#records.values());
    for (const [layer, cells] of this.#cells) copy.#cells.set(layer, cells.copy());
    return copy;
  }

  get(id: Id | null | undefined): DocumentRecord | undefined {
    return id ? this.#records.get(id) : undefined;
  }

  /** For an id whose absence is a bug. */
  require(id: Id): DocumentRecord {
    const record = this.#records.get(id);
    if (!record) throw new Error(`Nothing has the id ${id}`);
    return record;
  }

  /** For a layer whose absence is a bug. */
  cells(layer: Id): Cells {
    return ensure(this.#cells, this.require(layer).id, Cells);
  }

  /** Only a tile that has something said about it has a record. Its order key follows from its number. */
  tile(tileset: Id, number: number): DocumentRecord | undefined {
    const order = `${String(number).padStart(9, "0")}V`;
    const tiles = this.entries(tileset, "tile");
    const found = tiles[positionIn(tiles, { order, id: "" })];
    return found?.order === order ? this.get(found.id) : undefined;
  }

  /** What stands directly in a parent, or at the top level of an owner, by order key. Valid until the next change. */
  entries(holder: Id | null, type: RecordType = "object"): readonly Entry[] {
    return this.#children.get(type)?.get(holder)?.entries ?? NOBODY;
  }

  /** Also an asset's parts, a folder's assets and folders or, with no holder, the project's enums and classes. */
  children(holder: Id | null, type: RecordType = "object"): DocumentRecord[] {
    return this.entries(holder, type).map((entry) => this.require(entry.id));
  }

  /** Valid until the next change. */
  members(group: Id): readonly Entry[] {
    return this.#members.get(group)?.entries ?? NOBODY;
  }

  /** Every asset, or those of one kind, in whatever folder. */
  assets(kind?: KindName): DocumentRecord[] {
    const folders: (Id | null)[] = [null];
    for (const folder of folders) {
      for (const inner of this.entries(folder, "folder")) folders.push(inner.id);
    }
    const all = folders.flatMap((folder) => this.children(folder, "asset"));
    return kind === undefined ? all : all.filter((asset) => asset.kind === kind);
  }

  /** The objects of an asset. */
  placements(asset: Id): ReadonlySet<Id> {
    return this.#placements.get(asset) ?? NO_IDS;
  }

  /** How often each container is placed directly in a scene or container. */
  placedContainers(owner: Id): ReadonlyMap<Id, number> {
    return this.#placedContainers.get(owner) ?? NO_COUNTS;
  }

  put(record: DocumentRecord): void {
    const old = this.#records.get(record.id);
    this.#records.set(record.id, record);
    if (ART.has(record.kind)) this.#artRevision += 1;
    if (old?.place === record.place) return;
    if (old) this.#index(old, -1);
    this.#index(record, 1);
  }

  discard(id: Id): void {
    const old = this.#records.get(id);
    if (!old) return;
    this.#records.delete(id);
    this.#cells.delete(id);
    if (ART.has(old.kind)) this.#artRevision += 1;
    this.#index(old, -1);
  }

  #index(record: DocumentRecord, sign: Sign): void {
    const { owner, parent, group } = record.place;
    const entry = entryOf(record);
    list(ensure(this.#children, record.type, Map<Id | null, Siblings>), parent ?? owner ?? null, entry, sign);
    if (record.type !== "object" || !owner) return;
    if (group) list(this.#members, group, entry, sign);
    if (!record.asset) return;
    link(this.#placements, record.asset, record.id, sign);
    if (record.kind === "container") count(ensure(this.#placedContainers, owner, Map<Id, number>), record.asset, sign);
  }
}

function ensure<Key, Value>(index: Map<Key, Value>, key: Key, Empty: new () => Value): Value {
  let value = index.get(key);
  if (value === undefined) {
    value = new Empty();
    index.set(key, value);
  }
  return value;
}

function list<Key>(index: Map<Key, Siblings>, key: Key, entry: Entry, sign: Sign): void {
  const siblings = ensure(index, key, Siblings);
  if (sign > 0) siblings.add(entry);
  else if (siblings.size > 1) siblings.remove(entry);
  else index.delete(key);
}

function link(index: Map<Id, Set<Id>>, key: Id, linked: Id, sign: Sign): void {
  const ids = ensure(index, key, Set<Id>);
  if (sign > 0) ids.add(linked);
  else if (ids.size > 1) ids.delete(linked);
  else index.delete(key);
}

function count(counts: Map<Id, number>, key: Id, sign: Sign): void {
  const total = (counts.get(key) ?? 0) + sign;
  if (total === 0) counts.delete(key);
  else counts.set(key, total);
}

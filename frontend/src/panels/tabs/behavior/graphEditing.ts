// One person's editing of one graph: what they have selected, and the commands that their gestures amount to.

import { NODE_TYPES, type NodeKind } from "../../../generated/graphNodes";
import type * as wire from "../../../generated/wire";
import { sameValue } from "../../../model/document/props";
import { type DocumentRecord, type Id, recordName } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { copyNodes, type Ends } from "../../../model/scene/graphs";
import { newId } from "../../../sync/ids";
import { Watched } from "../../../sync/watched";
import { counted } from "../../../ui/numbers";
import { heldNodes, holdNodes } from "../../clipboard/copying";
import { MOST_SUBJECTS, NO_FILTER } from "../../history/timeline/filter";
import type { Workbench } from "../../workbench";
import { CARD_WIDTH, GRID, spotOf } from "./cards";
import { endsFor, type LooseEnd } from "./offers";

/** How far right and down a copy lands of a node that is in its way. */
const STAGGER = 4 * GRID;

/** So that a label that holds it is within the limit. */
const LONGEST_NAME = 100;

export interface Offering {
  readonly at: Point;
  /** The port from which a wire was dropped there. */
  readonly from?: LooseEnd;
}

const GRAPHS = new WeakMap<Workbench, Map<Id, GraphEditing>>();

export function graphOf(bench: Workbench, behavior: Id): GraphEditing {
  const graphs = GRAPHS.get(bench) ?? new Map<Id, GraphEditing>();
  const graph = graphs.get(behavior) ?? new GraphEditing(bench, behavior);
  GRAPHS.set(bench, graphs.set(behavior, graph));
  return graph;
}

export function seenGraph(bench: Workbench): GraphEditing | null {
  const asset = bench.editor.document.get(bench.tabs.active.value);
  return asset?.kind === "behavior" ? graphOf(bench, asset.id) : null;
}

export class GraphEditing {
  /** Nodes and edges. Some may be gone, or not there yet. */
  readonly selection = new Watched<readonly Id[]>([], sameValue);
  /** While the list of nodes to add is open. */
  readonly offering = new Watched<Offering | null>(null);
  /** A node that is to be brought into the middle. It is kept until then, since the tab may have to load first. */
  readonly sought = new Watched<Id | null>(null);
  readonly fault = new Watched<{ readonly node: Id; readonly message: string } | null>(null);
  /** In the graph, while the pointer is over it or has opened its menu. */
  pointer: Point | null = null;
  middle: Point = [0, 0];
  readonly #bench: Workbench;

  constructor(
    bench: Workbench,
    readonly behavior: Id,
  ) {
    this.#bench = bench;
  }

  get selected(): DocumentRecord[] {
    return this.selection.value.flatMap((id) => this.#document.get(id) ?? []);
  }

  /** Of those that are selected. */
  get nodes(): DocumentRecord[] {
    return this.selected.filter(({ type }) => type === "graph_node");
  }

  select(ids: readonly Id[]): void {
    this.selection.set([...new Set(ids)]);
  }

  selectAll(): void {
    this.select(this.#all.map(({ id }) => id));
  }

  offer(offering: Offering = { at: this.pointer ?? this.#free(this.#aroundMiddle) }): void {
    this.offering.set(offering);
  }

  async add(kind: NodeKind, { at: [x, y], from }: Offering): Promise<void> {
    const id = newId();
    const ends = from && endsFor(from, kind, id);
    // A node that is to feed an input lies to the left of where the wire ended.
    const props = { left: onGrid(from?.side === "input" ? x - CARD_WIDTH : x), top: onGrid(y) };
    const create = { type: "create_node", behavior: this.behavior, kind, props, new_id: id } as const;
    this.select([id]);
    const label = `Add ${NODE_TYPES[kind].label} to ${this.#name.slice(0, LONGEST_NAME)}`;
    await this.#run(ends ? { type: "batch", label, commands: [create, { type: "connect", ...ends }] } : create);
  }

  set(node: Id, key: string, value: unknown): void {
    void this.#run({ type: "set", ids: [node], props: { [key]: value } });
  }

  connect(ends: Ends): void {
    void this.#run({ type: "connect", ...ends });
  }

  move(spots: ReadonlyMap<Id, Point>): void {
    const moved = this.#all.filter((node) => spots.has(node.id) && !sameValue(spots.get(node.id), spotOf(node)));
    const commands = moved.map(({ id }) => {
      const [left, top] = spots.get(id) as Point;
      return { type: "set", ids: [id], props: { left, top } } as const;
    });
    const what = moved.length === 1 ? `node ${called(moved)}`.slice(0, LONGEST_NAME) : called(moved);
    if (moved.length > 0) void this.#bench.editor.run({ type: "batch", commands, label: `Move ${what}` });
  }

  delete(ids: readonly Id[] = this.selected.map(({ id }) => id)): void {
    this.select(this.selection.value.filter((id) => !ids.includes(id)));
    void this.#run({ type: "delete", ids });
  }

  copy(): void {
    holdNodes(this.#bench, this.#snapshot());
  }

  cut(): void {
    this.copy();
    this.delete();
  }

  paste(): void {
    const clipboard = heldNodes(this.#bench);
    if (clipboard) void this.#paste(clipboard, this.pointer ?? this.#aroundMiddle);
  }

  duplicate(): void {
    void this.#paste(this.#snapshot());
  }

  showHistory(): void {
    const { history } = this.#bench;
    const parts = this.selected.slice(0, MOST_SUBJECTS);
    const subject = { ids: parts.map(({ id }) => id), name: called(parts) };
    const scene = { ids: [this.behavior], name: this.#name };
    history.filter.set({ ...NO_FILTER, ...(parts.length > 0 ? { subject } : { scene }) });
    history.turnTo("timeline");
  }

  get #document() {
    return this.#bench.editor.document;
  }

  get #name(): string {
    return recordName(this.#document.require(this.behavior));
  }

  get #all(): DocumentRecord[] {
    return this.#document.children(this.behavior, "graph_node");
  }

  get #aroundMiddle(): Point {
    return [this.middle[0] - CARD_WIDTH / 2, this.middle[1] - STAGGER];
  }

  #snapshot(): wire.NodeClipboard {
    return copyNodes(this.#document, this.behavior, new Set(this.selection.value));
  }

  /** The top left node lands at `at`, or else by its original. */
  async #paste(clipboard: wire.NodeClipboard, at?: Point): Promise<void> {
    const [corner = [0, 0]] = clipboard.nodes.map(spotOf).sort(([x, y], [u, v]) => x - u || y - v);
    const [x, y] = this.#free(at ?? corner);
    const shift = { dx: x - corner[0], dy: y - corner[1] };
    const pasted = await this.#run({ type: "paste_nodes", behavior: this.behavior, clipboard, ...shift });
    if (pasted) this.select(pasted.created.slice(0, clipboard.nodes.length));
  }

  /** A spot on the grid at which no node would be hidden. */
  #free(near: Point): Point {
    const taken = new Set(this.#all.map((node) => spotOf(node).map(onGrid).join()));
    let spot: Point = [onGrid(near[0]), onGrid(near[1])];
    while (taken.has(spot.join())) spot = [spot[0] + STAGGER, spot[1] + STAGGER];
    return spot;
  }

  /** What a run said of the graph may no longer be so. */
  #run(command: wire.Command) {
    this.fault.set(null);
    return this.#bench.editor.run(command);
  }
}

function onGrid(number: number): number {
  return Math.round(number / GRID) * GRID;
}

function called(parts: readonly DocumentRecord[]): string {
  const [only] = parts;
  const noun = parts.every(({ type }) => type === "graph_node") ? "node" : "item";
  return only && parts.length === 1 ? recordName(only) : counted(parts.length, noun);
}

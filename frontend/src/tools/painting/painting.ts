// Painting in one view: which layer of which tilemap is worked on, and what shows over it meanwhile.

import { sameValue } from "../../model/document/props";
import type { Id } from "../../model/document/records";
import type { Edge } from "../../model/geometry/outlines";
import { daubsOf, type Painted, TooManyCells } from "../../model/painting/painted";
import { find, type Layer, layersOf, loneLayer, type SceneObject } from "../../model/scene/objects";
import { Emitter, Watched } from "../../sync/watched";
import type { Marks } from "../../viewport/marks";
import { WetPaint } from "../../viewport/wetPaint";
import type { Editor } from "../editor";
import { Easel, GRID_KEYS } from "./easel";
import { Kit, usesStamp } from "./kit";
import { TheirStrokes } from "./sharedStrokes";

export interface Subject {
  readonly tilemap: Id;
  /** The object that shows it in the open scene, if any does. */
  readonly placement: Id | null;
}

/** What is outlined under the tool, in the layer's coordinates. */
export interface Aim {
  readonly edges: readonly Edge[];
  readonly refused?: boolean;
  /** It stands for the region, which is being drawn or moved. */
  readonly isRegion?: boolean;
}

/** My own paint, among that of teammates. */
export const MINE = "";
const NOBODY: readonly Id[] = [];

export class Painting {
  readonly kit = new Kit();
  readonly wet = new WetPaint();
  /** The tilemap that is selected alone, as an object or as an asset. */
  readonly subject = new Watched<Subject | null>(null, sameValue);
  /** The view is in sight, and not behind another tab. */
  readonly seen = new Watched(true);
  readonly aim = new Watched<Aim | null>(null);
  /** Something has changed that a preview or the panel depends on. */
  readonly changed = new Emitter();
  /** Rises with each stroke, and with each step of one that replaces the step before. */
  strokeNumber = 0;
  /** By tilemap. */
  readonly #chosenLayers = new Map<Id, Id>();
  #easel: Easel | null | undefined;
  #regionOutline: readonly Edge[] | undefined;
  #regionGrid = "";

  constructor(readonly editor: Editor) {
    const { kit } = this;
    const { live } = editor;
    const sources = [editor.selection, editor.assets, editor.owner, editor.changed, live.past.wanted, this.seen];
    for (const source of sources) source.subscribe(() => this.#refresh());
    live.status.subscribe(() => editor.canEdit || kit.tool.set(null));
    kit.region.subscribe(() => {
      this.#regionOutline = undefined;
    });
    for (const part of [kit.tool, kit.stamp, kit.random, kit.terrain, kit.region]) {
      part.subscribe(() => this.changed.emit());
    }
    const theirs = new TheirStrokes(this.wet);
    for (const source of [live.peers.present, editor.owner, live.past.wanted, this.seen]) {
      source.subscribe(() => theirs.show(live.document, this.seen.value ? editor.peersHere : []));
    }
  }

  /** The frontmost first. */
  get layers(): Layer[] {
    const { document } = this.editor;
    const { tilemap, placement } = this.subject.value ?? {};
    if (!tilemap) return [];
    const item = placement ? find(document, placement) : undefined;
    const layers = item
      ? layersOf(document, item)
      : document.children(tilemap, "layer").map((layer) => loneLayer(document, layer));
    return layers.sort((one, other) => one.props.z - other.props.z).reverse();
  }

  /** The one that was chosen, or else the frontmost that can be painted. */
  get layer(): Layer | undefined {
    const { layers } = this;
    const chosen = this.#chosenLayers.get(this.subject.value?.tilemap ?? "");
    const open = layers.find(({ props }) => props.enabled && !props.locked);
    return layers.find(({ record }) => record.id === chosen) ?? open ?? layers[0];
  }

  /** Null unless a layer is in the view and I may edit. */
  get easel(): Easel | null {
    if (this.#easel === undefined) {
      const layer = this.seen.value && this.subject.value?.placement ? this.layer : undefined;
      this.#easel = layer ? new Easel(this.editor.document, layer) : null;
      // It must stay the one that is painted, also when it is locked or another comes in front.
      if (layer && this.subject.value) this.#chosenLayers.set(this.subject.value.tilemap, layer.record.id);
    }
    return this.editor.canEdit ? this.#easel : null;
  }

  /** A tool is in hand, so the pointer paints and Tiled's keys hold. */
  get active(): boolean {
    return this.kit.tool.value !== null && this.easel !== null;
  }

  /** Why the tool in hand cannot paint. */
  get obstacle(): string | null {
    const { kit, easel } = this;
    if (!easel || easel.obstacle) return easel?.obstacle ?? null;
    const { legend } = easel.layer.props;
    if (kit.tool.value === "terrain") {
      if (legend) return "This layer holds values, and no terrains.";
      return easel.document.get(kit.terrain.value) ? null : "Choose a terrain to paint.";
    }
    if (!usesStamp(kit.tool.value)) return null;
    const [first] = kit.stamp.value;
    if (legend) return first?.cell.value ? null : "Choose a value to paint.";
    return first?.cell.tiles?.length ? null : "Choose a tile to paint.";
  }

  chooseLayer(layer: Id): void {
    if (this.subject.value) this.#chosenLayers.set(this.subject.value.tilemap, layer);
    this.#refresh();
  }

  /** As one event, which holds only the cells that differ. */
  async paint(easel: Easel, painted: Iterable<Painted>): Promise<void> {
    // An undo shows only once it is answered. Until then, what seems to be painted already may be about to go.
    const isUnsure = this.editor.live.waiting.some(({ type }) => ["undo", "redo", "revert"].includes(type));
    const cells = daubsOf(easel.cells, painted, isUnsure);
    if (cells.length > 0) await this.editor.run({ type: "paint", layer: easel.id, cells });
  }

  /** Tells the reason, if there is one. */
  refuses(reason: string | null): boolean {
    if (reason) this.editor.notices.tell({ tone: "info", title: reason });
    return reason !== null;
  }

  /** Undefined, after telling so, if it takes too many cells. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TooManyCells)) throw error;
      this.refuses(error.message);
      return undefined;
    }
  }

  /** While painting, the tilemap's own outline and gizmo make way for the tool's. */
  over(marks: Marks): Marks {
    const wet = this.wet.revision.value;
    const easel = this.active && this.easel;
    if (!easel) return { ...marks, wet };
    const aim = this.aim.value;
    this.#regionOutline ??= this.kit.region.value?.outline(easel.grid) ?? [];
    const [aimed, region] = aim?.isRegion ? [[], aim.edges] : [aim?.edges ?? [], this.#regionOutline];
    const held = marks.held.map((one) => (one.color === null ? { ...one, ids: NOBODY } : one));
    const cells = { matrix: easel.matrix, aimed, region, refused: aim?.refused ?? false };
    return { ...marks, wet, held, hovered: null, gizmo: null, cells };
  }

  #refresh(): void {
    const { kit } = this;
    const subject = this.#findSubject();
    if (!subject && !this.subject.value) return;
    const isOther = !sameValue(subject, this.subject.value);
    this.#easel = undefined;
    this.subject.set(subject);
    if (isOther) this.#turnToSubject();
    if (isOther || !this.editor.canEdit) kit.tool.set(null);
    const { props } = this.layer ?? {};
    const grid = GRID_KEYS.map((key) => props?.[key]).join();
    if (isOther || grid !== this.#regionGrid) kit.region.set(null);
    this.#regionGrid = grid;
    this.changed.emit();
  }

  /** Another map's palette would only be in the way, unless this one has yet to be painted. */
  #turnToSubject(): void {
    const { kit, editor } = this;
    kit.lastPoint = null;
    const cells = this.layers.map(({ record }) => editor.document.cells(record.id));
    if (cells.every(({ filled }) => filled === 0) || cells.some((one) => one.uses(kit.tileset.value ?? ""))) return;
    kit.tileset.set(null);
    kit.terrain.set(null);
  }

  #findSubject(): Subject | null {
    const { document, selection, assets, stage } = this.editor;
    const ids = [...selection.value, ...assets.value];
    // Content has the id of its record last.
    const record = ids.length === 1 ? document.get(ids[0]?.split("/").at(-1)) : undefined;
    if (record?.kind !== "tilemap") return null;
    if (record.asset) return { tilemap: record.asset, placement: ids[0] as Id };
    const shows = (item: SceneObject) => item.record.asset === record.id;
    return { tilemap: record.id, placement: stage.scene?.objects.find(shows)?.id ?? null };
  }
}

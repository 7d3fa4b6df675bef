// One scene or container, flattened: its objects in tree order and its draw table.

import type { Document } from "../model/document/document";
import { sameValue } from "../model/document/props";
import type { Id } from "../model/document/records";
import { around, type Box } from "../model/geometry/boxes";
import { shownOwners } from "../model/scene/containers";
import { drawOrder } from "../model/scene/drawOrder";
import { find, flatten, layersOf, type ObjectKind, type SceneObject, withDescendants } from "../model/scene/objects";
import { editorOrigin } from "../model/scene/shapes";
import { deviates } from "../model/scene/values";
import { BoxIndex } from "./boxIndex";
import { DrawTable } from "./drawTable";
import { shapeOf } from "./outlines";
import { hasIcon } from "./symbols/icons";

const GUIDES: readonly ObjectKind[] = ["collider", "camera"];
const GUIDE_CELL = 128;

export function isGuide(item: SceneObject): boolean {
  return item.enabled && GUIDES.includes(item.kind);
}

/** The name of what has no icon goes by its shape, which any value may change. */
function labelledAlike(one: SceneObject, other: SceneObject): boolean {
  return hasIcon(one.kind) && one.props.name === other.props.name && sameValue(editorOrigin(one), editorOrigin(other));
}

export class FlatScene {
  /** In tree order. After an update, an object's `parent` may be an older snapshot: go by ids. */
  readonly objects: SceneObject[];
  readonly depths: Int32Array;
  readonly table: DrawTable;
  /** Itself, and every container that it shows. */
  readonly owners: ReadonlySet<Id>;
  /** Rises with each update, and with each stroke. */
  revision = 0;
  /** Rises with each update after which an object starts or stops to deviate. */
  deviations = 0;
  /** By kind, a count that rises when the symbol or name of such an object may have changed or moved. */
  readonly relabelled = new Map<ObjectKind, number>();
  readonly #positions = new Map<Id, number>();
  /** The positions of the enabled objects. */
  readonly #byKind = new Map<ObjectKind, number[]>();
  readonly #guides = new BoxIndex(GUIDE_CELL);

  constructor(
    readonly document: Document,
    readonly owner: Id,
  ) {
    this.objects = flatten(document, owner);
    this.depths = new Int32Array(this.objects.length);
    this.objects.forEach((item, position) => {
      this.#positions.set(item.id, position);
      if (item.parent) this.depths[position] = (this.depths[this.#positions.get(item.parent.id) ?? 0] as number) + 1;
      if (!item.enabled) return;
      if (!this.#byKind.has(item.kind)) this.#byKind.set(item.kind, []);
      this.#byKind.get(item.kind)?.push(position);
      this.#fileGuide(item, position);
    });
    this.table = new DrawTable(document, drawOrder(document, owner, this.objects));
    this.owners = shownOwners(document, owner);
  }

  /** The enabled colliders and cameras, which show as outlines. */
  get guides(): SceneObject[] {
    return this.enabled(GUIDES);
  }

  guidesIn(area: Box): SceneObject[] {
    return this.#at(this.#guides.within(area));
  }

  /** The enabled objects of some kinds, in tree order. */
  enabled(kinds: readonly ObjectKind[]): SceneObject[] {
    return this.#at(kinds.flatMap((kind) => this.#byKind.get(kind) ?? []).sort((one, other) => one - other));
  }

  get(id: Id): SceneObject | undefined {
    return this.objects[this.#positions.get(id) ?? -1];
  }

  /** An object and all that is shown under it. Nothing if it is not here. */
  subtree(id: Id): SceneObject[] {
    const start = this.#positions.get(id);
    if (start === undefined) return [];
    let end = start + 1;
    while ((this.depths[end] ?? 0) > (this.depths[start] as number)) end += 1;
    return this.objects.slice(start, end);
  }

  /** These objects, and the layers of the tilemaps among them. */
  withLayers(items: readonly SceneObject[]): SceneObject[] {
    return items.concat(items.flatMap((item) => layersOf(this.document, item)));
  }

  /** Take in new values of objects. False if the scene must be flattened anew, since more may change than their feet. */
  update(ids: Iterable<Id>): boolean {
    const roots = [...ids].flatMap((id) => find(this.document, id) ?? []);
    const items = withDescendants(this.document, roots);
    if (!items.every((item) => this.#keepsItsPlace(item))) return false;
    if (items.some((item) => deviates(item) !== deviates(this.get(item.id) as SceneObject))) this.deviations += 1;
    this.replace(items);
    this.table.moveFeet(items);
    return true;
  }

  /** Put other snapshots of its objects in their places, whatever that should do to any order. */
  replace(items: readonly SceneObject[]): void {
    for (const item of items) {
      const position = this.#positions.get(item.id) as number;
      if (!labelledAlike(item, this.objects[position] as SceneObject)) {
        this.relabelled.set(item.kind, (this.relabelled.get(item.kind) ?? 0) + 1);
      }
      this.objects[position] = item;
      this.#fileGuide(item, position);
    }
    this.table.update(this.document, this.withLayers(items));
    this.revision += 1;
  }

  #at(positions: readonly number[]): SceneObject[] {
    return positions.map((position) => this.objects[position] as SceneObject);
  }

  #fileGuide(item: SceneObject, position: number): void {
    if (isGuide(item)) this.#guides.set(position, around(shapeOf(item)?.points ?? [editorOrigin(item)]));
  }

  #keepsItsPlace(now: SceneObject): boolean {
    const was = this.get(now.id);
    return (
      was !== undefined &&
      was.z === now.z &&
      was.enabled === now.enabled &&
      was.props.sort_with_parent === now.props.sort_with_parent &&
      was.props.sort_children_by_y === now.props.sort_children_by_y &&
      (!now.parent?.props.sort_children_by_y || was.props.y === now.props.y)
    );
  }
}

// One scene or container, flattened: its objects in tree order and its draw table.

import type { Document } from "../model/document/document";
import type { Id } from "../model/document/records";
import { shownOwners } from "../model/scene/containers";
import { drawOrder, ySortedZ } from "../model/scene/drawOrder";
import { find, flatten, layersOf, type SceneObject, withDescendants } from "../model/scene/objects";
import { feet } from "../model/scene/shapes";
import { deviates } from "../model/scene/values";
import { DrawTable } from "./drawTable";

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
  readonly #positions = new Map<Id, number>();
  readonly #guides: number[] = [];
  readonly #ySorted: ReadonlySet<number>;

  constructor(
    readonly document: Document,
    readonly owner: Id,
  ) {
    this.objects = flatten(document, owner);
    this.depths = new Int32Array(this.objects.length);
    this.objects.forEach((item, position) => {
      this.#positions.set(item.id, position);
      if (item.parent) this.depths[position] = (this.depths[this.#positions.get(item.parent.id) ?? 0] as number) + 1;
      if (item.enabled && (item.kind === "collider" || item.kind === "camera")) this.#guides.push(position);
    });
    this.table = new DrawTable(document, drawOrder(document, owner, this.objects));
    this.owners = shownOwners(document, owner);
    this.#ySorted = ySortedZ(document, owner, this.objects);
  }

  /** The enabled colliders and cameras, which show as outlines. */
  get guides(): SceneObject[] {
    return this.#guides.map((position) => this.objects[position] as SceneObject);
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

  /** Take in new values of objects. False if that might change an order, and then the scene must be flattened anew. */
  update(ids: Iterable<Id>): boolean {
    const roots = [...ids].flatMap((id) => find(this.document, id) ?? []);
    const items = withDescendants(this.document, roots);
    if (!items.every((item) => this.#keepsItsPlace(item))) return false;
    for (const item of items) {
      const position = this.#positions.get(item.id) as number;
      if (deviates(item) !== deviates(this.objects[position] as SceneObject)) this.deviations += 1;
      this.objects[position] = item;
    }
    this.table.update(this.document, this.withLayers(items));
    this.revision += 1;
    return true;
  }

  #keepsItsPlace(now: SceneObject): boolean {
    const was = this.get(now.id);
    return (
      was !== undefined &&
      was.z === now.z &&
      was.enabled === now.enabled &&
      was.props.sort_with_parent === now.props.sort_with_parent &&
      was.props.sort_children_by_y === now.props.sort_children_by_y &&
      (!now.parent?.props.sort_children_by_y || was.props.y === now.props.y) &&
      (!this.#ySorted.has(now.z) || feet(was) === feet(now))
    );
  }
}

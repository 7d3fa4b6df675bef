// Objects as a scene shows them: with effective values and world transforms, and with placed containers expanded.

import { type DefinitionProps, KINDS, type ObjectProps } from "../../generated/kinds";
import type { Document } from "../document/document";
import type { Props } from "../document/props";
import { type DocumentRecord, type Id, recordName } from "../document/records";
import { compose, IDENTITY, type Matrix, mapVector, multiply, type Point, shifted, upright } from "../geometry/matrix";
import { quantise } from "../geometry/rounding";
import { type Color, parseColor, tinted, WHITE } from "./colors";
import { ancestors, listed } from "./tree";
import { contentLayers, contentRecord, deviates, type Layers, Resolver, type Values } from "./values";

type ShownProps = ObjectProps & Pick<DefinitionProps, "layer">;

export type ObjectKind = keyof ShownProps;

export interface SceneObjectOf<Kind extends ObjectKind> extends Values {
  /** For the content of a placed container, `PLACEMENT/OBJECT`, with one more part per level. */
  readonly id: Id;
  readonly kind: Kind;
  readonly props: ShownProps[Kind] & Props;
  /** For the top level of a placed container's content, the placement. */
  readonly parent: SceneObject | null;
  /** The world matrix that its children live in. */
  readonly chain: Matrix;
  /** What its own and its ancestors' editor offsets add, in the world. */
  readonly shift: Point;
  readonly z: number;
  readonly enabled: boolean;
  readonly locked: boolean;
  /** Tint and opacity, multiplied down the tree. */
  readonly color: Color;
  readonly parallax: Point;
}

/** A snapshot, which does not follow later changes. Testing `kind` narrows `props`. */
export type SceneObject = { [Kind in ObjectKind]: SceneObjectOf<Kind> }[ObjectKind];

/** A layer of a placed tilemap. It is drawn, but stands in no tree. */
export type Layer = SceneObjectOf<"layer">;

const TOP_LEVEL = {
  chain: IDENTITY,
  shift: [0, 0] as Point,
  z: 0,
  enabled: true,
  locked: false,
  color: WHITE,
  parallax: [1, 1] as Point,
};

/** Every object of a scene or container, in tree order. None if it is gone. */
export function flatten(document: Document, owner: Id): SceneObject[] {
  if (document.get(owner)?.type !== "asset") return [];
  const resolver = new Resolver(document);
  const tops = listed(document, owner).map((top) => shown(resolver.values(top), null, ""));
  return walk(resolver, tops);
}

/** Each root, followed by all that is shown under it. */
export function withDescendants(document: Document, roots: readonly SceneObject[]): SceneObject[] {
  return walk(new Resolver(document), roots);
}

/** What is shown directly under an object, in tree order: a container's content, and then its own children. */
export function shownUnder(document: Document, parent: SceneObject): SceneObject[] {
  return under(new Resolver(document), parent);
}

/** The layers of a placed tilemap, as though they were its children, with the ids `TILEMAP/LAYER`. */
export function layersOf(document: Document, item: SceneObject): Layer[] {
  if (item.kind !== "tilemap") return [];
  const resolver = new Resolver(document);
  const records = document.children(item.record.asset ?? null, "layer");
  return records.map((layer) => shown(resolver.values(layer), item, `${item.id}/`) as Layer);
}

/** A layer apart from any placement of its tilemap. */
export function loneLayer(document: Document, layer: DocumentRecord): Layer {
  return shown(new Resolver(document).values(layer), null, "") as Layer;
}

/** What an asset would be as an object at the origin. */
export function ifPlaced(document: Document, asset: DocumentRecord): SceneObject {
  return shown(new Resolver(document).values({ ...asset, type: "object", asset: asset.id, props: {} }), null, "");
}

/** What an object would be with other values, which the document does not have yet. */
export function ifSet(item: SceneObject, props: Props): SceneObject {
  return shown({ ...item, props: { ...item.props, ...props } }, item.parent, item.id.slice(0, -item.record.id.length));
}

/** One object, at the cost of its ancestors. Undefined if the id leads to none. */
export function find(document: Document, id: Id): SceneObject | undefined {
  const resolver = new Resolver(document);
  const [first, ...path] = id.split("/");
  const record = document.get(first);
  if (record?.type !== "object") return undefined;
  let found = descend(resolver, record, null, null);
  for (const step of path) {
    const content = contentRecord(document, found.record, step);
    if (!content) return undefined;
    found = descend(resolver, content, found, contentLayers(found));
  }
  return found;
}

/**
 * Where an object reference leads, or undefined while it is dormant.
 *
 * It is looked for in the placement that shows `source` first and then outwards, so that in every placement of a
 * container, a lever leads to its own door.
 */
export function referenced(document: Document, source: SceneObject, reference: Id): SceneObject | undefined {
  const scope = source.id.split("/");
  while (scope.pop() !== undefined) {
    const found = find(document, [...scope, reference].join("/"));
    if (found) return found;
  }
  return undefined;
}

/** The ids of those in a flattened scene that have an override, or a descendant with one. */
export function deviating(objects: readonly SceneObject[]): Set<Id> {
  const found = new Set<Id>();
  for (const item of objects) {
    if (!deviates(item)) continue;
    for (let above: SceneObject | null = item; above && !found.has(above.id); above = above.parent) found.add(above.id);
  }
  return found;
}

/** Objects in the order given, once each, without those that just travel with an ancestor. */
export function topmost(items: readonly SceneObject[]): SceneObject[] {
  const chosen = new Map(items.map((item) => [item.id, item]));
  return [...chosen.values()].filter((item) => !lineage(item.parent).some((above) => chosen.has(above.id)));
}

/** Itself, then its ancestors. */
export function lineage(item: SceneObject | null): SceneObject[] {
  const found: SceneObject[] = [];
  for (let current = item; current; current = current.parent) found.push(current);
  return found;
}

export function objectName(item: SceneObject): string {
  return item.props.name || recordName(item.record);
}

/** Its world matrix in the game. A camera, behavior or rigidbody is placed by the chain, and stays upright. */
export function worldMatrix(item: SceneObject): Matrix {
  return KINDS[item.kind].turns ? item.chain : upright(item.chain);
}

/** Where the Scene tab draws it. */
export function editorMatrix(item: SceneObject): Matrix {
  return shifted(worldMatrix(item), item.shift[0], item.shift[1]);
}

/** The frame that its `x` and `y` are in. */
export function parentMatrix(item: SceneObject): Matrix {
  return item.parent?.chain ?? IDENTITY;
}

/** It stands at the top level of a template, and is shown through its parent. */
export function headsContent(item: SceneObject): boolean {
  return item.parent !== null && !item.record.place.parent;
}

function descend(
  resolver: Resolver,
  record: DocumentRecord,
  placement: SceneObject | null,
  layers: Layers | null,
): SceneObject {
  const prefix = placement ? `${placement.id}/` : "";
  let parent = placement;
  for (const above of ancestors(resolver.document, record).reverse()) {
    parent = shown(resolver.values(above, layers), parent, prefix);
  }
  return shown(resolver.values(record, layers), parent, prefix);
}

function walk(resolver: Resolver, roots: readonly SceneObject[]): SceneObject[] {
  const found: SceneObject[] = [];
  const pending = roots.toReversed();
  for (let item = pending.pop(); item; item = pending.pop()) {
    found.push(item);
    for (const child of under(resolver, item).reverse()) pending.push(child);
  }
  return found;
}

function under(resolver: Resolver, parent: SceneObject): SceneObject[] {
  const own = children(resolver, parent);
  if (parent.kind !== "container" || !parent.record.asset) return own;
  const layers = contentLayers(parent);
  const prefix = `${parent.id}/`;
  const content = listed(resolver.document, parent.record.asset);
  return content.map((top) => shown(resolver.values(top, layers), parent, prefix)).concat(own);
}

function children(resolver: Resolver, parent: SceneObject): SceneObject[] {
  const records = resolver.document.children(parent.record.id);
  if (records.length === 0) return [];
  const prefix = parent.id.slice(0, -parent.record.id.length);
  const found = records.map((record) => shown(resolver.values(record, parent.layers), parent, prefix));
  return parent.props.sort_children_by_y ? found.sort((one, other) => one.props.y - other.props.y) : found;
}

function shown(values: Values, parent: SceneObject | null, prefix: string): SceneObject {
  const props = values.props as SceneObject["props"];
  const above = parent ?? TOP_LEVEL;
  // A kind that does not turn lacks the first four, and `compose` takes their defaults. A layer lacks all.
  const { rotation, scale, mirror_x, mirror_y, offset_x = 0, offset_y = 0 } = props as Partial<ObjectProps["empty"]>;
  const local = compose(props.x, props.y, rotation, scale, mirror_x, mirror_y);

  // Most objects add nothing to these, and share their parent's.
  let { shift, color, parallax } = above;
  if (offset_x !== 0 || offset_y !== 0) {
    const own = mapVector(above.chain, [offset_x, offset_y]);
    shift = [shift[0] + own[0], shift[1] + own[1]];
  }
  if (props.tint !== "#ffffff" || props.opacity !== 1) color = tinted(color, parseColor(props.tint), props.opacity);
  if (props.parallax_x !== 1 || props.parallax_y !== 1) {
    parallax = [parallax[0] * props.parallax_x, parallax[1] * props.parallax_y];
  }

  return {
    id: prefix + values.record.id,
    kind: values.record.kind,
    record: values.record,
    props,
    stored: values.stored,
    inherited: values.inherited,
    layers: values.layers,
    parent,
    chain: parent ? multiply(parent.chain, local) : local,
    shift,
    z: quantise(above.z + props.z),
    enabled: above.enabled && props.enabled,
    locked: above.locked || props.locked,
    color,
    parallax,
  } as SceneObject;
}

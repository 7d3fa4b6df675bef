// What is shown on top of the document and is no part of it: selections, drags in progress, and a drop to come.

import type { Id } from "../model/document/records";
import type { Box } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import type { Outline } from "../model/geometry/outlines";
import type { FlatScene } from "./flatScene";
import { outlineOf } from "./outlines";

/** One person's selection. */
export interface Held {
  /** Stays the same for one person from frame to frame. */
  readonly key: string;
  readonly ids: readonly Id[];
  /** How far it is being dragged in the world. */
  readonly drag: Point | null;
  /** A teammate's place among the members, or null for my own. */
  readonly color: number | null;
}

export interface Drop {
  readonly at: Point;
  readonly footprint: Box | null;
  readonly refused: boolean;
}

export interface Marks {
  /** Mine comes last, and wins where two people hold the same object. */
  readonly held: readonly Held[];
  readonly hovered: Id | null;
  readonly marquee: Box | null;
  readonly drop: Drop | null;
}

export interface Selected {
  readonly outlines: readonly { readonly id: Id; readonly outline: Outline }[];
  /** What a drag takes along, and the rows of the draw table among that. */
  readonly carried: ReadonlySet<Id>;
  readonly rows: readonly number[];
}

const remembered = new WeakMap<readonly Id[], Selected & { scene: FlatScene; revision: number }>();

/** Worked out once for each selection and state of the scene, and not for each frame of a drag. */
export function selected(scene: FlatScene, ids: readonly Id[]): Selected {
  const known = remembered.get(ids);
  if (known?.scene === scene && known.revision === scene.revision) return known;
  const items = ids.flatMap((id) => scene.get(id) ?? []);
  const moving = items.flatMap((item) => (item.locked ? [] : scene.subtree(item.id)));
  const carried = new Set(scene.withLayers(moving).map(({ id }) => id));
  const found = {
    outlines: items.map((item) => ({ id: item.id, outline: outlineOf(scene, item) })),
    carried,
    rows: [...carried].flatMap((id) => scene.table.rowOf(id) ?? []),
  };
  remembered.set(ids, { ...found, scene, revision: scene.revision });
  return found;
}

// What is shown on top of the document and is no part of it: selections, drags in progress, and a drop to come.

import type { Id } from "../model/document/records";
import type { Box } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import { boxOutline, mapOutline, type Outline } from "../model/geometry/outlines";
import { STILL } from "../model/geometry/points";
import { editorMatrix, type SceneObject } from "../model/scene/objects";
import type { SnapContext } from "../model/scene/snapContext";
import type { Landing } from "../model/scene/snapping";
import type { CellMarks } from "./cellMarks";
import { type FlatScene, isGuide } from "./flatScene";
import type { Gizmo, Grip } from "./gizmo/gizmo";
import { extentOf, shapeOf } from "./outlines";

/** One person's selection. */
export interface Held {
  /** Stays the same for one person from frame to frame. */
  readonly key: string;
  readonly ids: readonly Id[];
  /** How far it is being dragged in the world. */
  readonly drag: Point | null;
  /** A teammate's place among the members, or null for my own. */
  readonly color: number | null;
  /** Whose it is, if their pointer is not in the view to tell that. */
  readonly name?: string;
}

export interface Drop {
  readonly at: Point;
  /** In the world. */
  readonly footprint: Outline;
  readonly refused: boolean;
}

/** The value that a gesture has reached, beside the pointer. */
export interface Readout {
  readonly text: string;
  readonly at: Point;
}

export interface Marks {
  /** Mine comes last, and wins where two people hold the same object. */
  readonly held: readonly Held[];
  readonly hovered: Id | null;
  readonly marquee: Box | null;
  readonly drop: Drop | null;
  readonly gizmo: Gizmo | null;
  /** The part of the gizmo that the pointer is on. */
  readonly grip: Grip | null;
  readonly readout: Readout | null;
  /** The context whose grid shows. */
  readonly grid: SnapContext | null;
  readonly landing: Landing | null;
  readonly cells?: CellMarks;
  /** Rises when the strokes that are being drawn change. */
  readonly wet?: number;
}

export interface Outlined {
  readonly item: SceneObject;
  /** Its shape or its extent, in the world. */
  readonly outline: Outline | null;
  /** In its own coordinates, if it has no shape. */
  readonly extent: Box | null;
}

export interface Selected {
  readonly outlines: readonly Outlined[];
  /** What a drag takes along, and the rows of the draw table among that. */
  readonly carried: ReadonlySet<Id>;
  readonly rows: readonly number[];
  readonly guides: readonly SceneObject[];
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
    outlines: items.map((item) => outlined(scene, item)),
    guides: moving.filter(isGuide),
    carried,
    rows: [...carried].flatMap((id) => scene.table.rowOf(id) ?? []),
  };
  remembered.set(ids, { ...found, scene, revision: scene.revision });
  return found;
}

function outlined(scene: FlatScene, item: SceneObject): Outlined {
  const extent = extentOf(scene, item);
  return { item, extent, outline: extent ? mapOutline(editorMatrix(item), boxOutline(extent)) : shapeOf(item) };
}

/** All that everybody's drags take along in one frame. */
export class Carried {
  readonly #drags: readonly (Selected & { readonly drag: Point })[];

  constructor(scene: FlatScene, held: readonly Held[]) {
    this.#drags = held.flatMap(({ ids, drag }) => (drag ? { ...selected(scene, ids), drag } : []));
  }

  get guides(): SceneObject[] {
    return this.#drags.flatMap(({ guides }) => guides);
  }

  dragOf(id: Id): Point {
    return this.#drags.findLast(({ carried }) => carried.has(id))?.drag ?? STILL;
  }

  /** What stands in view, and what may have been dragged into it. */
  with<Thing>(inView: readonly Thing[], thingOf: (id: Id) => Thing | undefined): readonly Thing[] {
    const dragged = this.#drags.flatMap(({ carried }) => [...carried].flatMap((id) => thingOf(id) ?? []));
    return dragged.length > 0 ? [...new Set([...inView, ...dragged])] : inView;
  }
}

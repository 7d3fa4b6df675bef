// While I drag and nothing else changes, only the patch of the view that the drag leaves and enters is painted again.

import { about, around, type Box, corners, grown } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import { plus } from "../model/geometry/points";
import { editorOrigin } from "../model/scene/shapes";
import type { FlatScene } from "./flatScene";
import { type Marks, selected } from "./marks";
import { shapeOf } from "./outlines";
import type { Names } from "./symbols/names";
import type { View } from "./view";

/** In CSS pixels. Lines, halos, crosses and the snap mark reach no further than this from their points. */
const INK = 16;
/** With more, it is hardly less work than the whole view. */
const MOST_CARRIED = 500;

export interface Patch {
  /** In whole pixels. */
  readonly onScreen: Box;
  /** The part of the world whose things may show in it. */
  readonly area: Box;
}

/** One for each drag, and anew after any other change. */
export class Patches {
  /** In the world, all that my drag takes along, where it stood. */
  readonly #atRest: Box;
  #covered: Point[];

  /** From a frame that was painted whole. Null if I am not dragging, or too much. */
  static after(scene: FlatScene, names: Names, view: View, marks: Marks): Patches | null {
    const mine = marks.held.at(-1);
    if (!mine?.drag) return null;
    const { carried, rows, guides } = selected(scene, mine.ids);
    if (carried.size === 0 || carried.size > MOST_CARRIED) return null;
    // A teammate's name would travel with what we both hold.
    if (marks.held.some(({ ids, name }) => name && ids.some((id) => carried.has(id)))) return null;
    const points = [
      ...rows.flatMap((row) => corners(scene.table.boxOf(row))),
      ...guides.flatMap((item) => shapeOf(item)?.points ?? []),
      ...marks.held
        .flatMap(({ ids }) => selected(scene, ids).outlines.filter(({ item }) => carried.has(item.id)))
        .flatMap(({ item, outline }) => [editorOrigin(item), ...(outline?.points ?? [])]),
    ];
    for (const id of carried) {
      const [icon, plate] = [names.symbols.iconOf(id), names.plateOf(id)];
      if (icon) points.push(icon.wanted, ...corners(about(icon.at, names.symbols.size)));
      if (plate) points.push(...corners(plate.box).map(([x, y]): Point => [x / view.zoom, y / view.zoom]));
    }
    // A layer has no bounds here.
    return points.flat().every(Number.isFinite) ? new Patches(view, around(points), marks) : null;
  }

  private constructor(
    readonly view: View,
    atRest: Box,
    readonly first: Marks,
  ) {
    this.#atRest = atRest;
    this.#covered = this.#cover(first);
  }

  /** Null if more has changed than the drag. */
  next(marks: Marks): Patch | null {
    if (!marks.held.at(-1)?.drag || marks.grid !== this.first.grid) return null;
    const { view } = this;
    const earlier = this.#covered;
    this.#covered = this.#cover(marks);
    const reached = grown(around([...earlier, ...this.#covered]), view.reach(INK));
    const { width, height } = view.screen.value;
    const [x, y] = view.origin;
    const within = (pixel: number, size: number) => Math.min(Math.max(Math.round(pixel), 0), size);
    const onScreen = {
      left: within(x + reached.left * view.zoom, width),
      top: within(y + reached.top * view.zoom, height),
      right: within(x + reached.right * view.zoom, width),
      bottom: within(y + reached.bottom * view.zoom, height),
    };
    const seen = around(corners(onScreen).map((corner) => view.toWorld(corner)));
    return { onScreen, area: grown(seen, view.reach(INK)) };
  }

  #cover({ held, landing }: Marks): Point[] {
    const drag = held.at(-1)?.drag as Point;
    return [...corners(this.#atRest).map((corner) => plus(corner, drag)), ...(landing?.point ? [landing.point] : [])];
  }
}

// Where a drag lands. All points are in the world, as the Scene tab shows it.

import type { Document } from "../document/document";
import { toDegrees } from "../geometry/angles";
import { around, type Box, center } from "../geometry/boxes";
import { invert, type Matrix, mapPoint, mapVector, type Point } from "../geometry/matrix";
import { edges, nearestOnEdge, type Outline, outlineContains } from "../geometry/outlines";
import { quantise, tidy } from "../geometry/rounding";
import { layersOf, type SceneObject } from "./objects";
import { bounds, editorOrigin, editorOutline, extent } from "./shapes";
import {
  gridMatrix,
  has,
  isOn,
  type SnapContext,
  type SnapElement,
  snapPosition,
  snapsToGeometry,
} from "./snapContext";
import { SolidTiles } from "./solidTiles";

const LONGEST_CLIMB = 256;

export interface Drag {
  /** The total since the drag began, so that a slow and a fast drag along one path end on the same spot. */
  readonly delta: Point;
  /** Where the pointer was when it began. */
  readonly grabbed: Point | null;
  readonly zoom: number;
}

export interface Landing {
  readonly delta: Point;
  readonly element: SnapElement | null;
  /** What was landed on. */
  readonly point: Point | null;
  /** The slope of that surface in degrees, if the context aligns rotation to it. */
  readonly rotation: number | null;
}

export type Snapper = (delta: Point, zoom: number) => Landing;

export interface Geometry {
  readonly outline: Outline;
  readonly box: Box;
  readonly solid: boolean;
}

/** A point that could be landed on, and the point that would land there. */
interface Match {
  readonly target: Point;
  readonly from: Point;
  readonly slope?: number;
}

/**
 * Begin a drag of objects, of which the first is the active one. The function that it gives snaps each total so far.
 *
 * The scene is read once, here, so a pointer move costs little in a large one.
 */
export function dragSnapper(
  document: Document,
  context: SnapContext,
  scene: readonly SceneObject[],
  dragged: readonly SceneObject[],
  grabbed: Point | null,
): Snapper {
  return pointSnapper(document, context, scene, dragged, bases(document, context, dragged, grabbed), grabbed);
}

/** The same for a drag of some points of those objects, such as a handle. */
export function pointSnapper(
  document: Document,
  context: SnapContext,
  scene: readonly SceneObject[],
  dragged: readonly SceneObject[],
  points: readonly Point[],
  grabbed: Point | null,
): Snapper {
  const others = snapsToGeometry(context) ? shownWithout(scene, isOn(context, "ignore_dragged") ? dragged : []) : [];
  const shapes = others.flatMap((item) => {
    const outline = editorOutline(item);
    return outline ? geometryOf(outline, item.kind === "collider") : [];
  });
  const layers = others.flatMap((item) => layersOf(document, item)).filter((layer) => layer.enabled);
  const tiles = new SolidTiles(document, layers);
  return (delta, zoom) => snapPoints(context, shapes, tiles, points, { delta, grabbed, zoom });
}

/** What is enabled in a flattened scene, without all that is in and under `ignored`. */
function shownWithout(scene: readonly SceneObject[], ignored: readonly SceneObject[]): SceneObject[] {
  const leftOut = new Set(ignored.map((item) => item.id));
  return scene.filter((item) => {
    if (item.parent && leftOut.has(item.parent.id)) leftOut.add(item.id);
    return item.enabled && !leftOut.has(item.id);
  });
}

function geometryOf(outline: Outline, solid = true): Geometry {
  return { outline, box: around(outline.points), solid };
}

/** Snap a drag of points, such as a collider's corner or a drop. Of several, the one nearest to a target lands. */
function snapPoints(
  context: SnapContext,
  shapes: readonly Geometry[],
  tiles: SolidTiles,
  points: readonly Point[],
  { delta, grabbed, zoom }: Drag,
): Landing {
  const [dx, dy] = delta;
  const moved = points.map(([x, y]): Point => [x + dx, y + dy]);
  const probes: Point[] = grabbed && isOn(context, "around_pointer") ? [[grabbed[0] + dx, grabbed[1] + dy]] : moved;
  const reach = quantise(context.vertex_radius / zoom);
  const ofTiles = probes
    .flatMap((probe) => tiles.near(probe, context.vertex_radius / zoom))
    .map((one) => geometryOf(one));
  const near = ofTiles.concat(maybeInReach(shapes, around(probes), reach));

  const land = (element: SnapElement, matches: Match[]): Landing | null => {
    const best = closest(matches);
    if (!best) return null;
    const { target, from, slope } = best;
    const rotation = isOn(context, "align_rotation") ? (slope ?? null) : null;
    return {
      delta: [tidy(dx + target[0] - from[0]), tidy(dy + target[1] - from[1])],
      element,
      point: target,
      rotation,
    };
  };

  for (const element of ["vertex", "edge_center", "edge"] as const) {
    const target = has(context, element) && nearestTarget(element, near, probes, reach);
    const landing =
      target &&
      land(
        element,
        moved.map((from) => ({ target, from })),
      );
    if (landing) return landing;
  }
  const solid = has(context, "surface") && ground(near, probes, reach);
  const rests = solid ? moved.flatMap((from) => restOn(solid, from) ?? []) : [];
  const onTiles = solid && ofTiles.includes(solid);
  const rested = land("surface", onTiles ? rests.map((rest) => climbed(tiles, alongTiles(tiles, rest))) : rests);
  if (rested) return rested;

  const grid = gridMatrix(context);
  // The axes of a work plane lead in different directions, so it always has an inverse.
  const ontoGrid = invert(grid) as Matrix;
  const onLines = (from: Point) => ({ target: mapPoint(grid, snapPosition(context, mapPoint(ontoGrid, from))), from });
  const lined = has(context, "absolute_grid") && land("absolute_grid", moved.map(onLines));
  if (lined) return lined;
  if (!has(context, "increment")) return { delta, element: null, point: null, rotation: null };
  const [x, y] = mapVector(grid, snapPosition(context, mapVector(ontoGrid, delta)));
  return { delta: [tidy(x), tidy(y)], element: "increment", point: null, rotation: null };
}

function bases(document: Document, { base }: SnapContext, dragged: readonly SceneObject[], grabbed: Point | null) {
  if (base === "center") return [center(bounds(document, dragged))];
  if (base === "closest") return dragged.flatMap((item) => extent(document, item));
  if (base === "grabbed" && grabbed) return [grabbed];
  return (base === "origin" ? dragged : dragged.slice(0, 1)).map(editorOrigin);
}

/** Leaves out only what is surely too far from `area`, so it saves time and never changes a landing. */
function maybeInReach(shapes: readonly Geometry[], area: Box, reach: number): Geometry[] {
  const far = reach + 1e-3;
  return shapes.filter(
    ({ box }) =>
      box.left - area.right <= far &&
      area.left - box.right <= far &&
      box.top - area.bottom <= far &&
      area.top - box.bottom <= far,
  );
}

/** Quantised, so that equal distances tie in both languages, and the first of them wins. */
function gap(one: Point, other: Point): number {
  return quantise(Math.hypot(one[0] - other[0], one[1] - other[1]));
}

function closest(matches: Iterable<Match>): Match | undefined {
  return least(matches, (match) => gap(match.target, match.from));
}

/** The first of those with the lowest measure. */
function least<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const measured = measure(item);
    if (measured < lowest) [best, lowest] = [item, measured];
  }
  return best;
}

function nearestTarget(element: SnapElement, shapes: readonly Geometry[], probes: readonly Point[], reach: number) {
  function* matches(): Generator<Match> {
    for (const from of probes) {
      for (const { outline } of maybeInReach(shapes, around([from]), reach)) {
        for (const target of targets(element, outline, from)) yield { target, from };
      }
    }
  }
  const best = closest(matches());
  return best && gap(best.target, best.from) <= reach ? best.target : null;
}

function targets(element: SnapElement, outline: Outline, probe: Point): readonly Point[] {
  if (element === "edge") return edges(outline).map((edge) => nearestOnEdge(edge, probe));
  if (outline.curved) return [];
  if (element === "vertex") return outline.points;
  return edges(outline).map(([[ax, ay], [bx, by]]) => [(ax + bx) / 2, (ay + by) / 2]);
}

/** The last solid outline, with colliders after tiles, that a probe is in or, failing that, within reach of. */
function ground(shapes: readonly Geometry[], probes: readonly Point[], reach: number): Geometry | undefined {
  const solids = shapes.filter((shape) => shape.solid);
  return (
    solids.findLast(({ outline }) => probes.some((probe) => outlineContains(outline, probe))) ??
    solids.findLast(({ outline }) =>
      edges(outline).some((edge) => probes.some((probe) => gap(nearestOnEdge(edge, probe), probe) <= reach)),
    )
  );
}

/** The point of an outline's upper side that is straight above or below `from`, and the slope there. */
function restOn({ outline, box }: Geometry, from: Point): Match | undefined {
  const x = Math.min(Math.max(from[0], box.left), box.right);
  const rests: Match[] = [];
  for (const [one, other] of edges(outline)) {
    const [[ax, ay], [bx, by]] = one[0] <= other[0] ? [one, other] : [other, one];
    if (bx - ax > 1e-9 && ax - 1e-9 <= x && x <= bx + 1e-9) {
      const slope = tidy(toDegrees(Math.atan2(by - ay, bx - ax)));
      rests.push({ target: [x, ay + ((by - ay) * (x - ax)) / (bx - ax)], from, slope });
    }
  }
  return least(rests, (rest) => quantise(rest.target[1]));
}

/** A base that is beside the tile under the pointer rests on the solid tile at that height below it, if any. */
function alongTiles(tiles: SolidTiles, rest: Match): Match {
  const below: Point = [rest.from[0], rest.target[1] + 1e-2];
  const holding = tiles.near(below, 1).filter((outline) => outlineContains(outline, below));
  return holding.flatMap((outline) => restOn(geometryOf(outline), rest.from) ?? []).at(-1) ?? rest;
}

/** From the upper side of one solid tile to that of the highest that lies on it. */
function climbed(tiles: SolidTiles, start: Match): Match {
  let rest = start;
  for (let step = 0; step < LONGEST_CLIMB; step += 1) {
    const { target } = rest;
    const [x, y] = target;
    // The side of a pile counts as part of it.
    const isOver = (outline: Outline) => [1e-4, -1e-4].some((dx) => outlineContains(outline, [x + dx, y - 1e-2]));
    const over = tiles.near(target, 1).filter(isOver);
    const higher = over.flatMap((one) => restOn(geometryOf(one), target) ?? []).filter((one) => one.target[1] < y);
    const highest = least(higher, (one) => quantise(one.target[1]));
    if (!highest) break;
    rest = { ...highest, from: start.from };
  }
  return rest;
}

// One person's snap settings, which every gesture asks.

import { SNAP_DEFAULTS } from "../../generated/constants";
import type * as wire from "../../generated/wire";
import { toDegrees, toRadians } from "../geometry/angles";
import { Grid } from "../geometry/grids";
import { compose, IDENTITY, type Matrix, multiply, type Point } from "../geometry/matrix";
import { roundToStep, withSignOf } from "../geometry/rounding";
import { editorMatrix, type Layer } from "./objects";

/** Plain immutable data, which can go into a command or into storage as it is. */
export type SnapContext = Required<wire.SnapContext>;
export type SnapElement = SnapContext["elements"][number];
export type SnapModifier = SnapContext["modifiers"][number];

const IS_MODIFIER: Record<SnapElement | SnapModifier, boolean> = {
  increment: false,
  absolute_grid: false,
  vertex: false,
  edge: false,
  edge_center: false,
  surface: false,
  align_rotation: true,
  around_pointer: true,
  ignore_dragged: true,
};

/** These settings, and the defaults for the rest. */
export function snapContext(settings: wire.SnapContext = {}): SnapContext {
  return { ...SNAP_DEFAULTS, ...settings };
}

export function has(context: SnapContext, element: SnapElement): boolean {
  return context.elements.includes(element);
}

export function isOn(context: SnapContext, modifier: SnapModifier): boolean {
  return context.modifiers.includes(modifier);
}

/** A copy with one element or modifier switched. Toolbar toggles have no other state than this. */
export function toggled(context: SnapContext, which: SnapElement | SnapModifier, on: boolean): SnapContext {
  const set = IS_MODIFIER[which] ? "modifiers" : "elements";
  const others = context[set].filter((other) => other !== which);
  return { ...context, [set]: on ? [...others, which] : others };
}

/** For a drop or paste: what is being added was never in the scene, so it cannot be landed on. */
export function withoutSelfSnapping(context: SnapContext): SnapContext {
  return toggled(context, "ignore_dragged", true);
}

/** For a drag with Ctrl held: what snaps does not, and what does not, does. Positions then go by the absolute grid. */
export function flipped(context: SnapContext): SnapContext {
  const elements: SnapElement[] = context.elements.length > 0 ? [] : ["absolute_grid"];
  return { ...context, elements, snap_rotation: !context.snap_rotation, snap_scale: !context.snap_scale };
}

export function snapsToGrid(context: SnapContext): boolean {
  return has(context, "increment") || has(context, "absolute_grid");
}

export function snapsToGeometry(context: SnapContext): boolean {
  return context.elements.some((element) => element !== "increment" && element !== "absolute_grid");
}

/** The step in effect: the work plane's, if there is one. */
export function gridStep(context: SnapContext): number {
  return context.plane?.step ?? context.grid_step;
}

/** From the grid's own axes to the world. */
export function gridMatrix({ plane }: SnapContext): Matrix {
  if (!plane) return IDENTITY;
  const [x, y] = plane.origin ?? [0, 0];
  return multiply(compose(x, y, plane.angle), [...(plane.across ?? [1, 0]), ...(plane.down ?? [0, 1]), 0, 0]);
}

/** The grid of a placed tilemap's layer, as the Scene tab shows it: its corners or, of hexagons, their centres. */
export function layerPlane(layer: Layer): wire.WorkPlane {
  const [a, b, c, d, x, y] = multiply(editorMatrix(layer), new Grid(layer.props).lattice);
  const step = layer.props.cell_width * Math.hypot(layer.chain[0], layer.chain[1]);
  return { step, origin: [x, y], angle: 0, across: [a / step, b / step], down: [c / step, d / step] };
}

export function snapDistance(context: SnapContext, distance: number): number {
  return snapsToGrid(context) ? roundToStep(distance, gridStep(context)) : distance;
}

/** Round an offset one component at a time. */
export function snapPosition(context: SnapContext, [x, y]: Point): Point {
  return [snapDistance(context, x), snapDistance(context, y)];
}

export function snapRotation(context: SnapContext, radians: number): number {
  return context.snap_rotation ? toRadians(roundToStep(toDegrees(radians), context.angle_step)) : radians;
}

/** Round a factor, never to zero. */
export function snapScale(context: SnapContext, factor: number): number {
  if (!context.snap_scale) return factor;
  return roundToStep(factor, context.scale_step) || withSignOf(context.scale_step, factor);
}

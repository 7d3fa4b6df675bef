// The layer above the content: outlines of colliders, cameras and the level, selections, the selecting box and a drop to come.

import type { Id } from "../model/document/records";
import type { Point } from "../model/geometry/matrix";
import { boxOutline, type Outline } from "../model/geometry/outlines";
import type { FlatScene } from "./flatScene";
import { type Drop, type Marks, selected } from "./marks";
import { levelFrame, outlineOf, shapeOf } from "./outlines";
import type { Palette } from "./palette";
import type { View } from "./view";

const STILL: Point = [0, 0];
const CROSS_ARM = 7;
const WASH = 0.12;

export class Overlay {
  readonly #pen: CanvasRenderingContext2D;
  #origin: Point = STILL;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly view: View,
    readonly palette: Palette,
  ) {
    this.#pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  draw(scene: FlatScene | null, { held, hovered, marquee, drop }: Marks): void {
    const { canvas, palette } = this;
    const { width, height } = this.view.screen.value;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#pen.clearRect(0, 0, width, height);
    if (!scene) return;
    this.#origin = this.view.origin;

    const drags = held.flatMap(({ ids, drag }) => (drag ? { drag, carried: selected(scene, ids).carried } : []));
    const dragOf = (id: Id) => drags.findLast(({ carried }) => carried.has(id))?.drag ?? STILL;

    const level = levelFrame(scene);
    if (level) {
      this.#begin(palette.level, 1);
      this.#trace(boxOutline(level), STILL);
      this.#pen.stroke();
    }
    const guides = scene.guides;
    for (const kind of ["collider", "camera"] as const) {
      this.#begin(palette[kind], 1);
      for (const item of guides) if (item.kind === kind) this.#trace(shapeOf(item), dragOf(item.id));
      this.#pen.stroke();
    }
    const under = hovered ? scene.get(hovered) : undefined;
    if (under) {
      this.#begin(palette.accent, 1);
      this.#trace(outlineOf(scene, under), dragOf(under.id));
      this.#pen.stroke();
    }
    for (const { ids, color } of held) {
      this.#begin(color === null ? palette.accent : palette.person(color), 2);
      for (const { id, outline } of selected(scene, ids).outlines) this.#trace(outline, dragOf(id));
      this.#strokeWithHalo();
    }
    if (marquee) this.#area(boxOutline(marquee), STILL, palette.accent);
    if (drop) this.#drop(drop);
  }

  #drop({ at, footprint, refused }: Drop): void {
    const color = refused ? this.palette.danger : this.palette.accent;
    if (footprint) this.#area(boxOutline(footprint), at, color);
    this.#begin(color, 1);
    this.#cross(this.#onScreen(at, STILL));
    this.#strokeWithHalo();
  }

  #area(outline: Outline, shift: Point, color: string): void {
    const pen = this.#pen;
    this.#begin(color, 1);
    this.#trace(outline, shift);
    this.#strokeWithHalo();
    pen.globalAlpha = WASH;
    pen.fill();
    pen.globalAlpha = 1;
  }

  /** Without it, a line would vanish on a sky of its own colour. */
  #strokeWithHalo(): void {
    const pen = this.#pen;
    pen.save();
    Object.assign(pen, { strokeStyle: this.palette.halo, lineWidth: pen.lineWidth + 2 });
    pen.stroke();
    pen.restore();
    pen.stroke();
  }

  #begin(color: string, cssPixels: number): void {
    const lineWidth = Math.round(cssPixels * this.view.screen.value.ratio) || 1;
    Object.assign(this.#pen, { strokeStyle: color, fillStyle: color, lineWidth });
    this.#pen.beginPath();
  }

  #trace(outline: Outline | null, shift: Point): void {
    const points = outline?.points.map((point) => this.#onScreen(point, shift)) ?? [];
    const [first, ...rest] = points;
    const { width, height } = this.canvas;
    const beyond = (axis: 0 | 1, size: number) =>
      points.every((point) => point[axis] < -CROSS_ARM) || points.every((point) => point[axis] > size + CROSS_ARM);
    if (!first || beyond(0, width) || beyond(1, height)) return;
    if (rest.length === 0) this.#cross(first);
    this.#pen.moveTo(...first);
    for (const point of rest) this.#pen.lineTo(...point);
    // `closePath` gets slower with every outline that a path already has.
    if (outline?.closed && rest[0]) for (const point of [first, rest[0]]) this.#pen.lineTo(...point);
  }

  #cross([x, y]: Point): void {
    const arm = CROSS_ARM * this.view.screen.value.ratio;
    this.#pen.moveTo(x - arm, y);
    this.#pen.lineTo(x + arm, y);
    this.#pen.moveTo(x, y - arm);
    this.#pen.lineTo(x, y + arm);
  }

  /** Where a line of the present width covers whole pixels. */
  #onScreen([x, y]: Point, [dx, dy]: Point): Point {
    const { zoom } = this.view;
    const half = (this.#pen.lineWidth % 2) / 2;
    return [Math.round((x + dx) * zoom) + this.#origin[0] + half, Math.round((y + dy) * zoom) + this.#origin[1] + half];
  }
}

// Drawing crisp lines and plates of text on the canvas above the content, from points in the world.

import type { Box } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import type { Outline } from "../model/geometry/outlines";
import { STILL } from "../model/geometry/points";
import type { Palette } from "./palette";
import type { Screen, View } from "./view";

/** In CSS pixels. */
const CROSS_ARM = 7;
const PLATE_PADDING: Point = [4, 2];
const PLATE_RADIUS = 3;
const WASH = 0.12;

export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** Where the world's origin is on the canvas. */
  origin: Point = STILL;
  #screen: Screen | null = null;
  /** A line of an odd width runs through the middles of pixels. */
  #half = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly view: View,
    readonly palette: Palette,
  ) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    canvas.addEventListener("contextrestored", () => {
      this.#screen = null;
    });
  }

  get ratio(): number {
    return this.view.screen.value.ratio;
  }

  /** Begin a frame. With `only`, the other pixels stay as they are until the next. */
  clear(only?: Box): void {
    const { canvas, context, palette } = this;
    context.restore();
    const screen = this.view.screen.value;
    if (screen !== this.#screen) {
      this.#screen = screen;
      // A new size wipes the context's settings. A font is too slow to set for each frame.
      Object.assign(canvas, { width: screen.width, height: screen.height });
      const font = `${palette.nameSize * screen.ratio}px ${palette.font}`;
      Object.assign(context, { font, textAlign: "center" });
    }
    if (only) {
      context.save();
      context.beginPath();
      context.rect(only.left, only.top, only.right - only.left, only.bottom - only.top);
      context.clip();
    }
    context.clearRect(0, 0, screen.width, screen.height);
    this.origin = this.view.origin;
  }

  begin(color: string, cssPixels: number): void {
    const lineWidth = Math.round(cssPixels * this.ratio) || 1;
    this.#half = (lineWidth % 2) / 2;
    Object.assign(this.context, { strokeStyle: color, fillStyle: color, lineWidth });
    this.context.beginPath();
  }

  line(from: Point, to: Point, shift = STILL): void {
    this.context.moveTo(...this.onScreen(from, shift));
    this.context.lineTo(...this.onScreen(to, shift));
  }

  /** An outline of one point is a cross. */
  trace(outline: Outline | null, shift = STILL): void {
    const points = outline?.points.map((point) => this.onScreen(point, shift)) ?? [];
    const [first, ...rest] = points;
    const { context, canvas } = this;
    const beyond = (axis: 0 | 1, size: number) =>
      points.every((point) => point[axis] < -CROSS_ARM) || points.every((point) => point[axis] > size + CROSS_ARM);
    if (!first || beyond(0, canvas.width) || beyond(1, canvas.height)) return;
    if (rest.length === 0) this.#cross(first);
    context.moveTo(...first);
    for (const point of rest) context.lineTo(...point);
    // `closePath` gets slower with every outline that a path already has.
    if (outline?.closed && rest[0]) for (const point of [first, rest[0]]) context.lineTo(...point);
  }

  /** Without it, a line would vanish on a sky of its own colour. */
  strokeWithHalo(): void {
    const { context } = this;
    context.save();
    Object.assign(context, { strokeStyle: this.palette.halo, lineWidth: context.lineWidth + 2 });
    context.stroke();
    context.restore();
    context.stroke();
  }

  area(outline: Outline, color: string): void {
    this.begin(color, 1);
    this.trace(outline);
    this.context.globalAlpha = WASH;
    this.context.fill();
    this.context.globalAlpha = 1;
    this.strokeWithHalo();
  }

  /** In device pixels. */
  plateSize(text: string): Point {
    const { ratio } = this;
    const width = this.context.measureText(text).width + 2 * PLATE_PADDING[0] * ratio;
    return [Math.ceil(width), Math.ceil((this.palette.nameSize + 2 * PLATE_PADDING[1]) * ratio)];
  }

  /** Their boxes are on the canvas. */
  plates(plates: readonly { readonly text: string; readonly box: Box }[], fill: string, frame: string | null): void {
    if (plates.length === 0) return;
    const { context, ratio, palette } = this;
    this.begin(frame ?? fill, 1);
    context.fillStyle = fill;
    const inset = frame ? context.lineWidth / 2 : 0;
    for (const { box } of plates) {
      const [width, height] = [box.right - box.left - 2 * inset, box.bottom - box.top - 2 * inset];
      // One path of them all would be filled by the slow, general method.
      context.beginPath();
      context.roundRect(box.left + inset, box.top + inset, width, height, PLATE_RADIUS * ratio);
      context.fill();
      if (frame) context.stroke();
    }
    context.fillStyle = palette.symbol;
    const drop = palette.nameSize * ratio * 0.35;
    for (const { text, box } of plates) {
      context.fillText(text, (box.left + box.right) / 2, Math.round((box.top + box.bottom) / 2 + drop));
    }
  }

  /** Where a line of the present width covers whole pixels. */
  onScreen([x, y]: Point, [dx, dy] = STILL): Point {
    const { zoom } = this.view;
    const half = this.#half;
    return [Math.round((x + dx) * zoom) + this.origin[0] + half, Math.round((y + dy) * zoom) + this.origin[1] + half];
  }

  #cross([x, y]: Point): void {
    const { context } = this;
    const arm = CROSS_ARM * this.ratio;
    context.moveTo(x - arm, y);
    context.lineTo(x + arm, y);
    context.moveTo(x, y - arm);
    context.lineTo(x, y + arm);
  }
}

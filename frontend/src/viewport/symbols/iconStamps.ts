// Drawing an icon on a canvas, over a halo that is its own shapes, widened.

import type { Point } from "../../model/geometry/matrix";
import type { Palette } from "../palette";
import { ICON_SIZE, ICONS, type IconKind, type IconShape } from "./icons";

/** In the units of the icon's file, to each side. */
const HALO = 1.1;
/** Up to this many pixels, an icon is drawn once and then copied. Larger ones are few on any screen. */
const LARGEST_STAMP = 160;

export class IconStamps {
  readonly #stamps = new Map<IconKind, HTMLCanvasElement>();
  #size = 0;

  constructor(readonly palette: Palette) {}

  /** `size` and the middle are in device pixels. */
  draw(context: CanvasRenderingContext2D, kind: IconKind, [x, y]: Point, size: number): void {
    if (size > LARGEST_STAMP) {
      this.#paint(context, kind, [x, y], size);
      return;
    }
    if (size !== this.#size) this.#stamps.clear();
    this.#size = size;
    const half = Math.ceil(size / 2 + (size * HALO) / ICON_SIZE);
    let stamp = this.#stamps.get(kind);
    if (!stamp) {
      stamp = Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half });
      this.#paint(stamp.getContext("2d") as CanvasRenderingContext2D, kind, [half, half], size);
      this.#stamps.set(kind, stamp);
    }
    context.drawImage(stamp, Math.floor(x) - half, Math.floor(y) - half);
  }

  #paint(context: CanvasRenderingContext2D, kind: IconKind, [x, y]: Point, size: number): void {
    const { symbol, symbolHalo } = this.palette;
    context.save();
    context.setTransform(size / ICON_SIZE, 0, 0, size / ICON_SIZE, x, y);
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
    for (const halo of [true, false]) {
      const ink = (color: string) => (halo ? symbolHalo : color === "currentColor" ? symbol : color);
      for (const shape of ICONS[kind]) {
        const { fill = "none", stroke = "none", "stroke-width": width = "1" } = shape.attributes;
        const path = pathOf(shape);
        const lineWidth = (stroke === "none" ? 0 : Number(width)) + (halo ? 2 * HALO : 0);
        Object.assign(context, { fillStyle: ink(fill), strokeStyle: ink(stroke), lineWidth });
        if (fill !== "none") context.fill(path);
        if (lineWidth > 0) context.stroke(path);
      }
    }
    context.restore();
  }
}

function pathOf({ tag, attributes }: IconShape): Path2D {
  const path = new Path2D(attributes.d);
  const read = (name: string) => Number(attributes[name] ?? 0);
  if (tag === "circle") path.arc(read("cx"), read("cy"), read("r"), 0, 2 * Math.PI);
  if (tag === "ellipse") path.ellipse(read("cx"), read("cy"), read("rx"), read("ry"), 0, 0, 2 * Math.PI);
  if (tag === "rect") path.roundRect(read("x"), read("y"), read("width"), read("height"), read("rx"));
  if (tag === "line") {
    path.moveTo(read("x1"), read("y1"));
    path.lineTo(read("x2"), read("y2"));
  }
  return path;
}

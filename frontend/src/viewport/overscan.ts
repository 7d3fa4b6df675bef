// During a pan the canvases are larger than the view, so that most frames only slide them, and paint nothing.

import type { Point } from "../model/geometry/matrix";
import { minus, STILL } from "../model/geometry/points";
import { View } from "./view";

/** In CSS pixels, on each side. */
const MARGIN = 128;

export class Overscan {
  /** What the canvases show. */
  readonly painted = new View();
  #margin = 0;
  /** Where the world's origin was on screen in the frame before. */
  #origin: Point = STILL;

  /** `sheet` holds the canvases, and fills the view unless it is told otherwise. */
  constructor(
    readonly sheet: HTMLElement,
    readonly view: View,
  ) {}

  /** Before painting. The margin goes to the side that the pan uncovers, so that it lasts twice as long. */
  aim(panning: boolean): void {
    const { view, painted } = this;
    const { width, height, ratio } = view.screen.value;
    const margin = panning ? Math.round(MARGIN * ratio) : 0;
    const [dx, dy] = minus(view.origin, this.#origin);
    const lead = margin / Math.max(Math.abs(dx), Math.abs(dy), 1);
    const { x, y, zoom } = view.viewpoint.value;
    painted.screen.set({ width: width + 2 * margin, height: height + 2 * margin, ratio });
    painted.viewpoint.set({ x: x - Math.trunc(dx * lead) / zoom, y: y - Math.trunc(dy * lead) / zoom, zoom });
    // The window may be resized during a pan.
    if (panning || margin !== this.#margin) {
      const size = (pixels: number) => (panning ? `${(pixels + 2 * margin) / ratio}px` : "");
      Object.assign(this.sheet.style, { width: size(width), height: size(height), transform: "" });
    }
    this.#margin = margin;
    // Rounding may have left the far side a pixel short.
    if (panning && !this.slide()) {
      painted.viewpoint.set(view.viewpoint.value);
      this.slide();
    }
    this.#origin = view.origin;
  }

  /** Put what was painted where the view has it now. False if it does not cover the view. */
  slide(): boolean {
    const { view, painted } = this;
    const { origin } = view;
    const [left, top] = minus(origin, painted.origin);
    const covers = [left, top].every((side) => side <= 0 && side >= -2 * this.#margin);
    if (this.#margin === 0 || view.zoom !== painted.zoom || !covers) return false;
    const { ratio } = view.screen.value;
    this.sheet.style.transform = `translate(${left / ratio}px, ${top / ratio}px)`;
    this.#origin = origin;
    return true;
  }
}

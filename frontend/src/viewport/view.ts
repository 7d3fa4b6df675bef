// Which part of the world is on screen. Screen points are device pixels from the view's top left.

import type * as wire from "../generated/wire";
import { sameValue } from "../model/document/props";
import { type Box, center } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import { Watched } from "../sync/watched";
import { fitting } from "./zoom";

/** Wider than the steps, since a camera may be fitted at any fraction. */
const LEAST_ZOOM = 1 / 64;
const MOST_ZOOM = 256;

export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Device pixels per CSS pixel. */
  readonly ratio: number;
}

/** A viewpoint that depends on the size of the screen. */
export type Framing = (screen: Screen) => wire.Viewpoint;

export class View {
  readonly viewpoint = new Watched<wire.Viewpoint>({ x: 0, y: 0, zoom: 1 }, sameValue);
  readonly screen = new Watched<Screen>({ width: 0, height: 0, ratio: 1 }, sameValue);
  #toFrame: Framing | null = null;

  get zoom(): number {
    return this.viewpoint.value.zoom;
  }

  /** Where the world's origin is. It stays on a whole pixel, so that all texels come out the same size. */
  get origin(): Point {
    const { x, y, zoom } = this.viewpoint.value;
    const { width, height } = this.screen.value;
    return [Math.floor(width / 2) - Math.round(x * zoom), Math.floor(height / 2) - Math.round(y * zoom)];
  }

  /** The part of the world that is seen. */
  get area(): Box {
    const [left, top] = this.toWorld([0, 0]);
    const [right, bottom] = this.toWorld([this.screen.value.width, this.screen.value.height]);
    return { left, top, right, bottom };
  }

  toWorld([x, y]: Point): Point {
    const [left, top] = this.origin;
    return [(x - left) / this.zoom, (y - top) / this.zoom];
  }

  /** The length in the world of some CSS pixels. */
  reach(pixels: number): number {
    return (pixels * this.screen.value.ratio) / this.zoom;
  }

  resize(screen: Screen): void {
    this.screen.set(screen);
    if (this.#toFrame) this.aim(this.#toFrame);
  }

  /** Somebody else's viewpoint may have any zoom, so it is kept within the steps. */
  show({ x, y, zoom }: wire.Viewpoint): void {
    this.#toFrame = null;
    this.viewpoint.set({ x, y, zoom: Math.min(Math.max(zoom, LEAST_ZOOM), MOST_ZOOM) });
  }

  /** Before the view has a size, that waits. */
  aim(framing: Framing): void {
    const screen = this.screen.value;
    if (screen.width === 0 || screen.height === 0) this.#toFrame = framing;
    else this.show(framing(screen));
  }

  /** Show all of a box, as large as the steps allow. */
  frame(box: Box): void {
    const [x, y] = center(box);
    const isPoint = box.left === box.right && box.top === box.bottom;
    this.aim(({ width, height }) => ({ x, y, zoom: isPoint ? 1 : fitting(box, width, height) }));
  }

  /** Move the world by a distance on screen. */
  pan([dx, dy]: Point): void {
    const { x, y, zoom } = this.viewpoint.value;
    this.show({ x: x - dx / zoom, y: y - dy / zoom, zoom });
  }

  /** What is under `about`, or else in the middle, stays where it is. */
  zoomTo(zoom: number, about?: Point): void {
    const { x, y, zoom: before } = this.viewpoint.value;
    const [fixedX, fixedY] = about ? this.toWorld(about) : [x, y];
    this.show({ x: fixedX + ((x - fixedX) * before) / zoom, y: fixedY + ((y - fixedY) * before) / zoom, zoom });
  }
}

// The steps of zooming, in device pixels per world pixel, and how a wheel walks them.

import type { Box } from "../model/geometry/boxes";

export const ZOOM_STEPS = [1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64] as const;

const TRACKPAD_PIXELS = 50;
const NOTCH = 120;
/** A pinch reports far smaller distances than a swipe does. */
const PINCH_GAIN = 4;

/** The step that lies `steps` above a zoom. From between two steps, both no step and one down lead to the lower. */
export function stepped(zoom: number, steps: number): number {
  const below = ZOOM_STEPS.findLastIndex((step) => step <= zoom);
  const at = below + steps + Number(steps < 0 && ZOOM_STEPS[below] !== zoom);
  return ZOOM_STEPS[Math.min(ZOOM_STEPS.length - 1, Math.max(0, at))] as number;
}

/** The largest step at which a box fits, or failing any, the smallest. */
export function fitting({ left, top, right, bottom }: Box, width: number, height: number): number {
  return stepped(Math.min(width / (right - left), height / (bottom - top)), 0);
}

export function zoomLabel(zoom: number): string {
  return `${Number((zoom * 100).toFixed(1))}%`;
}

export interface Wheeling {
  readonly deltaY: number;
  readonly deltaMode: number;
  readonly ctrlKey: boolean;
  /** No standard has it, but nothing else tells a wheel's notch from a swipe. */
  readonly wheelDeltaY?: number;
}

export class WheelSteps {
  #pixels = 0;

  /** How many steps an event zooms in, or if negative, out. */
  take({ deltaY, deltaMode, ctrlKey, wheelDeltaY = 0 }: Wheeling): number {
    if (deltaY === 0) return 0;
    if (deltaMode !== 0) return -Math.sign(deltaY);
    const pinch = ctrlKey && Math.abs(deltaY) < TRACKPAD_PIXELS;
    if (!pinch && wheelDeltaY !== 0 && wheelDeltaY % NOTCH === 0 && wheelDeltaY !== -3 * deltaY) {
      return wheelDeltaY / NOTCH;
    }
    if (this.#pixels * deltaY > 0) this.#pixels = 0;
    this.#pixels -= pinch ? deltaY * PINCH_GAIN : deltaY;
    const steps = Math.trunc(this.#pixels / TRACKPAD_PIXELS) || 0;
    this.#pixels -= steps * TRACKPAD_PIXELS;
    return steps;
  }
}

// The sprites of one frame as vertices in device pixels, in a buffer that every frame uses again.

import type { Image } from "./images";

/** The position (2), the texel (2), the rectangle (4), the colour (4), the image's size (2), its slot, and the mode. */
export const VERTEX = 16;
/** How many images one draw call can use. */
export const SLOTS = 8;

export const Sampling = { stretch: 0, repeat: 1, smooth: 2 } as const;

/** Sprites that are drawn by one call. */
export interface Run {
  readonly start: number;
  count: number;
  readonly images: Image[];
}

/** Just past the middle of a pixel, so that an edge through centres goes to the left and upper quad, as on the server. */
const CENTRE = 0.5 + 1e-6;

type Quad = [number, number, number, number, number, number, number, number, number, number, number, number];

export class SpritePool {
  vertices = new Float32Array(1024 * 4 * VERTEX);
  runs: Run[] = [];
  count = 0;
  #width = 0;
  #height = 0;
  /** The position and the texel of each corner. */
  readonly #corners = new Float64Array(16);

  begin(width: number, height: number): void {
    this.#width = width;
    this.#height = height;
    this.runs = [];
    this.count = 0;
  }

  /** `quad` is laid out as a `QUAD`, but its matrix leads to the screen. */
  add(quad: Float64Array, image: Image, smooth = false): void {
    const { 0: a, 1: b, 2: c, 3: d, 8: width, 9: height, 10: across, 11: down } = quad as unknown as Quad;
    const area = Math.abs(a * d - b * c);
    if (!(area > 1e-12 && area < 1e30) || quad[15] === 0) return;
    const repeats = !smooth && (across !== width || down !== height);
    const swapped = a === 0 && d === 0 ? 1 : 0;
    if ((swapped || (b === 0 && c === 0)) && !smooth) {
      if (!this.#snap(quad, 0, swapped, repeats) || !this.#snap(quad, 1, 1 - swapped, repeats)) return;
    } else this.#turn(quad);

    const slot = this.#slotFor(image);
    const mode = smooth ? Sampling.smooth : repeats ? Sampling.repeat : Sampling.stretch;
    const { vertices } = this;
    const corners = this.#corners;
    const alpha = quad[15] as number;
    for (let corner = 0, at = this.count * 4 * VERTEX; corner < 16; corner += 4, at += VERTEX) {
      vertices[at] = ((corners[corner] as number) / this.#width) * 2 - 1;
      vertices[at + 1] = 1 - ((corners[corner + 1] as number) / this.#height) * 2;
      vertices[at + 2] = corners[corner + 2] as number;
      vertices[at + 3] = corners[corner + 3] as number;
      for (let part = 0; part < 4; part += 1) vertices[at + 4 + part] = quad[6 + part] as number;
      for (let part = 0; part < 3; part += 1) vertices[at + 8 + part] = (quad[12 + part] as number) * alpha;
      vertices[at + 11] = alpha;
      vertices[at + 12] = image.width;
      vertices[at + 13] = image.height;
      vertices[at + 14] = slot;
      vertices[at + 15] = mode;
    }
    this.count += 1;
  }

  /**
   * Put one axis of an upright quad on whole pixels, cut to the screen. False if it covers none.
   * `along` is the axis of the image that runs that way, which is the other one after a quarter turn.
   *
   * Graphics cards round edges and texels each in their own way, so both are decided here.
   */
  #snap(quad: Float64Array, axis: 0 | 1, along: number, repeats: boolean): boolean {
    const length = quad[along * 2 + axis] as number;
    const start = quad[4 + axis] as number;
    const low = Math.max(0, Math.ceil(start + Math.min(length, 0) - CENTRE));
    const high = Math.min(axis ? this.#height : this.#width, Math.ceil(start + Math.max(length, 0) - CENTRE));
    if (!(low < high)) return false;
    const step = (quad[10 + along] as number) / length;
    // A centre that lies between two texels goes to the later one. This is too little to tip any other centre.
    const nudge = Math.sign(length) * Math.min(1 / 256, 1 / (4 * Math.abs(length)));
    const texel = (low - start) * step + nudge;
    const first = repeats
      ? texel - Math.floor(texel / (quad[8 + along] as number)) * (quad[8 + along] as number)
      : texel;
    for (let corner = 0; corner < 4; corner += 1) {
      const far = (corner >> axis) & 1;
      this.#corners[corner * 4 + axis] = far ? high : low;
      this.#corners[corner * 4 + 2 + along] = far ? first + (high - low) * step : first;
    }
    return true;
  }

  #turn(quad: Float64Array): void {
    const { 0: a, 1: b, 2: c, 3: d, 4: x, 5: y, 10: across, 11: down } = quad as unknown as Quad;
    const corners = this.#corners;
    for (let corner = 0; corner < 4; corner += 1) {
      const u = corner & 1;
      const v = corner >> 1;
      corners[corner * 4] = x + a * u + c * v;
      corners[corner * 4 + 1] = y + b * u + d * v;
      corners[corner * 4 + 2] = across * u;
      corners[corner * 4 + 3] = down * v;
    }
  }

  /** Make room for one more sprite, in a run that has its image. */
  #slotFor(image: Image): number {
    if ((this.count + 1) * 4 * VERTEX > this.vertices.length) {
      const grown = new Float32Array(this.vertices.length * 2);
      grown.set(this.vertices);
      this.vertices = grown;
    }
    let run = this.runs.at(-1);
    if (!run || (run.images.length === SLOTS && !run.images.includes(image))) {
      run = { start: this.count, count: 0, images: [] };
      this.runs.push(run);
    }
    run.count += 1;
    const slot = run.images.indexOf(image);
    return slot < 0 ? run.images.push(image) - 1 : slot;
  }
}

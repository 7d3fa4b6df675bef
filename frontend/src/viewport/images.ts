// The images on the graphics card: uploaded files, lines of text, and those that are built in.

import { BufferImageSource, CanvasSource, ImageSource, TextureSource } from "pixi.js";
import fontUrl from "../../../editor/scene/font/DejaVuSans.ttf?url";
import { textWidth } from "../model/scene/text";
import { withoutColor } from "./colorKey";
import { MISSING } from "./spriteQuads";
import { MARGINS } from "./textLines";

export interface Image {
  readonly source: TextureSource;
  /** Of the file, even if the graphics card holds a smaller copy. */
  readonly width: number;
  readonly height: number;
}

const FONT = "Diorama Scene";
const BUDGET_BYTES = 512 * 2 ** 20;
const MOST_KEPT = 2000;
const RETRY_MILLISECONDS = 5000;
const LONGEST_LINE = 4096;
const LARGEST_FONT = 512;

/** The sources that only a run shows: plain colour, and a disc with the width and height of its hole, as `disc:0:0`. */
const SOLID = "solid";
const DISC = "disc:";
const DISC_SIDE = 512;

const PINK = [255, 0, 255, 255];
const DARK = [32, 32, 32, 255];

export class Images {
  readonly white = fromPixels([255, 255, 255, 255], 1);
  readonly missing = fromPixels([...PINK, ...DARK, ...DARK, ...PINK], 2);
  /** Rises whenever a file has been loaded, or has failed to. */
  arrivals = 0;
  readonly #kept = new Map<string, Image & { usedIn: number }>();
  readonly #loading = new Set<string>();
  readonly #failed = new Set<string>();
  #frame = 0;
  #bytes = 0;
  #font: "unasked" | "loading" | "ready" = "unasked";
  #destroyed = false;

  /** `arrived` is called when something that was asked for can be drawn. */
  constructor(
    readonly urlOf: (file: string) => string,
    readonly longestSide: number,
    readonly arrived: () => void,
  ) {}

  /** By the source of a picture. Null while it loads. */
  file(source: string): Image | null {
    if (source === MISSING.file) return this.missing;
    if (source === SOLID) return this.white;
    const image = this.#use(source);
    if (image) return image;
    if (source.startsWith(DISC)) return this.#keep(source, fromPixels(discPixels(source), DISC_SIDE));
    if (!this.#loading.has(source)) void this.#load(source);
    return this.#failed.has(source) ? this.missing : null;
  }

  /** A line in white within its margins, at about this font size in pixels, and the size that it got. */
  line(text: string, wanted: number): { image: Image; size: number } | null {
    if (this.#font === "unasked") void this.#loadFont();
    if (this.#font !== "ready") return null;
    const across = textWidth(text, 1) + 2 * MARGINS.side;
    const size = Math.min(Math.max(Number(wanted.toPrecision(4)), 2), LARGEST_FONT, LONGEST_LINE / across);
    const key = `${size} ${text}`;
    return { image: this.#use(key) ?? this.#keep(key, drawLine(text, size, across)), size };
  }

  /** After a frame: past the budget, let go of what it did not use. */
  sweep(): void {
    if (this.#bytes > BUDGET_BYTES || this.#kept.size > MOST_KEPT) {
      for (const [key, image] of this.#kept) {
        if (image.usedIn === this.#frame) continue;
        this.#kept.delete(key);
        this.#bytes -= image.width * image.height * 4;
        image.source.destroy();
      }
    }
    this.#frame += 1;
  }

  destroy(): void {
    this.#destroyed = true;
    for (const image of [this.white, this.missing, ...this.#kept.values()]) image.source.destroy();
    this.#kept.clear();
  }

  #use(key: string): Image | undefined {
    const image = this.#kept.get(key);
    if (image) image.usedIn = this.#frame;
    return image;
  }

  #keep(key: string, image: Image): Image {
    const kept = { ...image, usedIn: this.#frame };
    this.#kept.set(key, kept);
    this.#bytes += image.width * image.height * 4;
    return kept;
  }

  async #load(source: string): Promise<void> {
    const [file = "", colorKey] = source.split("#");
    this.#loading.add(source);
    try {
      const image = await decode(await fetch(this.urlOf(file)), this.longestSide, colorKey);
      if (this.#destroyed) return;
      this.#keep(source, image);
      this.#failed.delete(source);
    } catch {
      this.#failed.add(source);
      this.#announce();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    this.#loading.delete(source);
    this.#announce();
  }

  #announce(): void {
    this.arrivals += 1;
    this.arrived();
  }

  async #loadFont(): Promise<void> {
    this.#font = "loading";
    try {
      document.fonts.add(await new FontFace(FONT, `url(${fontUrl})`).load());
    } catch {
      // Another font in the right places is better than no text.
    }
    this.#font = "ready";
    this.arrived();
  }
}

/** A square for the graphics card to draw on. */
export function blankImage(side: number): Image {
  const size = { width: side, height: side };
  return { source: new TextureSource({ ...size, resolution: 1, scaleMode: "nearest" }), ...size };
}

async function decode(response: Response, longestSide: number, colorKey: string | undefined): Promise<Image> {
  if (!response.ok) throw new Error(`The image came with the status ${response.status}`);
  // The server's previews ignore colour profiles too.
  const options = { colorSpaceConversion: "none", premultiplyAlpha: "premultiply" } as const;
  let resource = await createImageBitmap(await response.blob(), options);
  if (colorKey) resource = await createImageBitmap(withoutColor(resource, colorKey), options);
  const { width, height } = resource;
  if (Math.max(width, height) > longestSide) {
    const size = { resizeWidth: Math.min(width, longestSide), resizeHeight: Math.min(height, longestSide) };
    resource = await createImageBitmap(resource, { ...options, ...size });
  }
  return {
    source: new ImageSource({ resource, scaleMode: "nearest", alphaMode: "premultiplied-alpha" }),
    width,
    height,
  };
}

function drawLine(text: string, size: number, across: number): Image {
  const resource = document.createElement("canvas");
  resource.width = Math.ceil(across * size);
  resource.height = Math.ceil((MARGINS.above + MARGINS.below) * size);
  const pen = resource.getContext("2d") as CanvasRenderingContext2D;
  pen.font = `${size}px "${FONT}", sans-serif`;
  pen.fillStyle = "#ffffff";
  let x = MARGINS.side * size;
  // One at a time, as the layout counts them: the browser would kern and join them.
  for (const character of text) {
    pen.fillText(character, x, MARGINS.above * size);
    x += textWidth(character, size);
  }
  return {
    source: new CanvasSource({ resource, scaleMode: "linear" }),
    width: resource.width,
    height: resource.height,
  };
}

function discPixels(source: string): Uint8Array {
  const [, holeWidth = 0, holeHeight = 0] = source.split(":").map(Number);
  const bytes = new Uint8Array(DISC_SIDE * DISC_SIDE * 4);
  for (let texel = 0; texel < DISC_SIDE ** 2; texel += 1) {
    const x = 2 * (texel % DISC_SIDE) + 1 - DISC_SIDE;
    const y = 2 * Math.floor(texel / DISC_SIDE) + 1 - DISC_SIDE;
    const inHole = (x * holeHeight) ** 2 + (y * holeWidth) ** 2 < (holeWidth * holeHeight) ** 2;
    if (x * x + y * y < DISC_SIDE ** 2 && !inHole) bytes.fill(255, texel * 4, texel * 4 + 4);
  }
  return bytes;
}

function fromPixels(bytes: ArrayLike<number>, side: number): Image {
  const size = { width: side, height: side };
  const resource = new Uint8Array(bytes);
  return { source: new BufferImageSource({ resource, ...size, format: "rgba8unorm", scaleMode: "nearest" }), ...size };
}

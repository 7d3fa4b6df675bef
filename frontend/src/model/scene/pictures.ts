// The part of an image that a sprite, a particle or a tile shows.

import type { DefinitionProps } from "../../generated/kinds";
import type { Document } from "../document/document";
import type { Id } from "../document/records";
import type { Point } from "../geometry/matrix";
import { tileSpot } from "./tileNumbers";
import { definition } from "./values";

/** A rectangle of an uploaded image. */
export interface Picture {
  readonly file: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Pixels of this colour are transparent. */
  readonly color_key: string | null;
}

interface PictureProps {
  readonly texture: Id | null;
  readonly frame: Id | null;
  readonly frames?: readonly Id[];
  readonly tileset?: Id | null;
  readonly tile?: number;
  readonly tiles?: readonly number[];
  readonly color_key?: string | null;
}

/** Names the pixels that a picture is cut from: the file's id, followed by any colour key with its `#`. */
export function sourceOf({ file, color_key }: Picture): string {
  return color_key ? file + color_key.slice(0, 7) : file;
}

/** The frame that a sprite shows while it stands still: the first of its animation, if it has one. */
export function shownFrame(props: PictureProps): Id | null {
  return props.frames?.[0] ?? props.frame;
}

/** What a sprite shows: its frame, or else its tile, or else its texture. Null if that is missing. */
export function picture(document: Document, props: PictureProps): Picture | null {
  const frameId = shownFrame(props);
  if (frameId === null && props.tileset) {
    return new Tilesets(document).still(props.tileset, Math.floor(props.tiles?.[0] ?? props.tile ?? 0));
  }
  const frame = definition(document, frameId, "frame");
  if (frameId !== null && !frame) return null;
  const image = whole(document, frame ? document.get(frameId)?.place.owner : props.texture, props.color_key ?? null);
  return frame ? part(image, frame) : image;
}

/** Looks tiles up, remembering each tileset's values. Make a new one after the document has changed. */
export class Tilesets {
  readonly #props = new Map<Id, DefinitionProps["tileset"] | undefined>();

  constructor(readonly document: Document) {}

  props(tileset: Id): DefinitionProps["tileset"] | undefined {
    if (!this.#props.has(tileset)) this.#props.set(tileset, definition(this.document, tileset, "tileset"));
    return this.#props.get(tileset);
  }

  /** A tile's own image, or else its part of the sheet. */
  picture(tileset: Id, number: number): Picture | null {
    const props = this.props(tileset);
    if (!props) return null;
    const own = this.#tile(tileset, number);
    if (own?.texture) return part(whole(this.document, own.texture, props.color_key), own);
    const sheet = whole(this.document, props.texture, props.color_key);
    const spot = sheet && tileSpot(props, sheet.width, sheet.height, number);
    if (!sheet || !spot) return null;
    const { tile_width: width, tile_height: height, margin, spacing } = props;
    return {
      ...sheet,
      x: margin + spot[0] * (width + spacing),
      y: margin + spot[1] * (height + spacing),
      width,
      height,
    };
  }

  /** What a tile shows while nothing plays: the first step of its animation, if it has one. */
  still(tileset: Id, number: number): Picture | null {
    return this.picture(tileset, this.#tile(tileset, number)?.animation[0]?.[0] ?? number);
  }

  /** A tile that is missing has the size that its tileset states. */
  size(tileset: Id, number: number): Point | undefined {
    const shown = this.picture(tileset, number);
    const props = this.props(tileset);
    return shown ? [shown.width, shown.height] : props && [props.tile_width, props.tile_height];
  }

  #tile(tileset: Id, number: number): DefinitionProps["tile"] | undefined {
    return definition(this.document, this.document.tile(tileset, number)?.id, "tile");
  }
}

function whole(document: Document, textureId: Id | null | undefined, color_key: string | null): Picture | null {
  const { file, width = 0, height = 0 } = definition(document, textureId, "texture") ?? {};
  return file ? { file, x: 0, y: 0, width, height, color_key } : null;
}

/** Without a width or height, it reaches to the edge. */
function part(image: Picture | null, box: Pick<Picture, "x" | "y" | "width" | "height">): Picture | null {
  if (!image) return null;
  const width = Math.min(box.width || image.width, image.width - box.x);
  const height = Math.min(box.height || image.height, image.height - box.y);
  return width > 0 && height > 0 ? { ...image, x: box.x, y: box.y, width, height } : null;
}

// The part of an image that a sprite or a particle shows.

import type { Document } from "../document/document";
import type { Id } from "../document/records";
import { definition } from "./values";

/** A rectangle of an uploaded image. */
export interface Picture {
  readonly file: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface PictureProps {
  readonly texture: Id | null;
  readonly frame: Id | null;
  readonly frames?: readonly Id[];
  readonly tileset?: Id | null;
  readonly tile?: number;
  readonly tiles?: readonly number[];
}

/** The frame that a sprite shows while it stands still: the first of its animation, if it has one. */
export function shownFrame(props: PictureProps): Id | null {
  return props.frames?.[0] ?? props.frame;
}

/** What a sprite shows: its frame, or else its tile, or else its texture. Null if that is missing. */
export function picture(document: Document, props: PictureProps): Picture | null {
  const frameId = shownFrame(props);
  if (frameId === null && props.tileset) {
    return tile(document, props.tileset, Math.floor(props.tiles?.[0] ?? props.tile ?? 0));
  }
  const frame = definition(document, frameId, "frame");
  if (frameId !== null && !frame) return null;
  const texture = definition(document, frame ? document.get(frameId)?.place.owner : props.texture, "texture");
  if (!texture?.file) return null;
  if (!frame) return { file: texture.file, x: 0, y: 0, width: texture.width, height: texture.height };
  const width = Math.min(frame.width, texture.width - frame.x);
  const height = Math.min(frame.height, texture.height - frame.y);
  return width > 0 && height > 0 ? { file: texture.file, x: frame.x, y: frame.y, width, height } : null;
}

/** Tiles count from 0, row by row. */
function tile(document: Document, tilesetId: Id, number: number): Picture | null {
  const tileset = definition(document, tilesetId, "tileset");
  const sheet = tileset && picture(document, { texture: tileset.texture, frame: null });
  if (!tileset || !sheet) return null;
  const { tile_width: width, tile_height: height, margin, spacing } = tileset;
  const columns = Math.floor((sheet.width - margin + spacing) / (width + spacing));
  if (columns < 1) return null;
  const x = margin + (number % columns) * (width + spacing);
  const y = margin + Math.floor(number / columns) * (height + spacing);
  return y + height <= sheet.height ? { file: sheet.file, x, y, width, height } : null;
}

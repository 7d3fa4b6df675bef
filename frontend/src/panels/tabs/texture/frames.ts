// A texture's frames as rectangles, and those that a grid would cut.

import type { Document } from "../../../model/document/document";
import type { Id } from "../../../model/document/records";
import { Resolver } from "../../../model/scene/values";
import type { Rectangle, Size } from "../sheet/rectangles";

export interface Frame extends Rectangle {
  readonly id: Id;
  readonly name: string;
}

export interface Grid extends Size {
  readonly margin: number;
  readonly spacing: number;
}

export function framesOf(document: Document, texture: Id | null | undefined): Frame[] {
  const resolver = new Resolver(document);
  const records = texture ? document.children(texture, "frame") : [];
  return records.map((record) => ({ ...resolver.values(record).props, id: record.id }) as Frame);
}

/** How many whole cells of a grid fit across and down. */
export function gridCounts({ width, height, margin, spacing }: Grid, image: Size): [number, number] {
  const count = (length: number, cell: number) =>
    Math.max(0, Math.floor((length - margin + spacing) / (cell + spacing)));
  return [count(image.width, width), count(image.height, height)];
}

/** Row by row. */
export function gridCells(grid: Grid, image: Size): Rectangle[] {
  const { width, height, margin, spacing } = grid;
  const [columns, rows] = gridCounts(grid, image);
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: margin + (index % columns) * (width + spacing),
    y: margin + Math.floor(index / columns) * (height + spacing),
    width,
    height,
  }));
}

/** A strip of squares is most likely an animation, and any other sheet has tiles of the usual size. */
export function likelyGrid({ width, height }: Size): Grid {
  const side = width > height && width % height === 0 && height <= 128 ? height : Math.min(16, width, height);
  return { width: side, height: side, margin: 0, spacing: 0 };
}

export function nextFrameName(frames: readonly Frame[]): string {
  const taken = new Set(frames.map(({ name }) => name));
  let number = frames.length;
  while (taken.has(`Frame ${number}`)) number += 1;
  return `Frame ${number}`;
}

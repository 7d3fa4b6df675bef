// What a scene draws, back to front, as typed arrays that are culled for each frame and rewritten row by row.

import type { Document } from "../model/document/document";
import type { Id } from "../model/document/records";
import { around, type Box, corners } from "../model/geometry/boxes";
import { type Matrix, mapPoint, multiply } from "../model/geometry/matrix";
import { editorMatrix, type SceneObject } from "../model/scene/objects";
import { type Picture, picture } from "../model/scene/pictures";
import { localBox } from "../model/scene/shapes";
import { textLines } from "./textLines";

/** What a sprite without a picture shows: a checkerboard. */
export const MISSING: Picture = { file: "missing", x: 0, y: 0, width: 2, height: 2 };

/**
 * A quad is 16 numbers: the matrix from the unit square to the world (6), the rectangle of its image that it shows
 * (4), how many texels it spans across and down, which is more than the rectangle has if it repeats (2), and its colour.
 */
export const QUAD = 16;

const NOWHERE = [Number.NaN, Number.NaN, Number.NaN, Number.NaN];

export class DrawTable {
  readonly items: SceneObject[];
  /** By row, a sprite's quad. */
  readonly quads: Float64Array;
  /** By row, the image of a sprite. */
  readonly files: (string | null)[];
  /** By row, left, top, right and bottom in the world. */
  readonly bounds: Float64Array;
  readonly #rows = new Map<Id, number>();

  constructor(document: Document, drawn: SceneObject[]) {
    this.items = drawn;
    this.quads = new Float64Array(drawn.length * QUAD);
    this.bounds = new Float64Array(drawn.length * 4);
    this.files = new Array(drawn.length).fill(null);
    const pictures: Pictures = new Map();
    drawn.forEach((item, row) => {
      this.#rows.set(item.id, row);
      this.#write(document, row, item, pictures);
    });
  }

  rowOf(id: Id): number | undefined {
    return this.#rows.get(id);
  }

  /** Take in objects' new values. Their places in the draw order must be as they were. */
  update(document: Document, items: readonly SceneObject[]): void {
    const pictures: Pictures = new Map();
    for (const item of items) {
      const row = this.#rows.get(item.id);
      if (row !== undefined) this.#write(document, row, item, pictures);
    }
  }

  /** The rows that reach into an area, and all that `always` marks, back to front. */
  rowsIn({ left, top, right, bottom }: Box, always?: Uint16Array): number[] {
    const { bounds } = this;
    const found: number[] = [];
    for (let row = 0, at = 0; at < bounds.length; row += 1, at += 4) {
      const reaches =
        (bounds[at] as number) <= right &&
        (bounds[at + 2] as number) >= left &&
        (bounds[at + 1] as number) <= bottom &&
        (bounds[at + 3] as number) >= top;
      if (reaches || always?.[row]) found.push(row);
    }
    return found;
  }

  itemsIn(area: Box): SceneObject[] {
    return this.rowsIn(area).map((row) => this.items[row] as SceneObject);
  }

  #write(document: Document, row: number, item: SceneObject, pictures: Pictures): void {
    this.items[row] = item;
    const box = localBox(item);
    if (!box) {
      this.bounds.set(NOWHERE, row * 4);
      return;
    }
    const matrix = editorMatrix(item);
    // Lines may reach beyond their text's box.
    const boxes = item.kind === "text" ? [box, ...textLines(item).map((line) => line.box)] : [box];
    const { left, top, right, bottom } = around(boxes.flatMap(corners).map((corner) => mapPoint(matrix, corner)));
    this.bounds.set([left, top, right, bottom], row * 4);
    if (item.kind !== "sprite") return;

    const { props } = item;
    const key = `${props.texture} ${props.frame} ${props.frames[0]} ${props.tileset} ${props.tiles[0] ?? props.tile}`;
    const shown = pictures.get(key) ?? picture(document, props) ?? MISSING;
    pictures.set(key, shown);
    const { width, height } = props.fill === "repeat" && shown !== MISSING ? props : shown;
    this.files[row] = shown.file;
    this.quads.set(
      [...quadMatrix(matrix, box), shown.x, shown.y, shown.width, shown.height, width, height, ...item.color],
      row * QUAD,
    );
  }
}

type Pictures = Map<string, Picture>;

/** From the unit square to where a local box lies in the world. */
export function quadMatrix(matrix: Matrix, { left, top, right, bottom }: Box): Matrix {
  return multiply(matrix, [right - left, 0, 0, bottom - top, left, top]);
}

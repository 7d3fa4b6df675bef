// What a scene draws, back to front, as typed arrays that are culled for each frame and rewritten row by row.

import type { Document } from "../model/document/document";
import type { Id } from "../model/document/records";
import { around, type Box, corners } from "../model/geometry/boxes";
import { mapPoint } from "../model/geometry/matrix";
import type { Drawn, Slot } from "../model/scene/drawOrder";
import { editorMatrix, type SceneObject } from "../model/scene/objects";
import { type Picture, picture } from "../model/scene/pictures";
import { localBox } from "../model/scene/shapes";
import { isEndless, MISSING, QUAD, spriteQuad } from "./spriteQuads";
import { textLines } from "./textLines";

/** For a layer, which culls its own tiles, and for a sprite without end. */
const EVERYWHERE = [-Infinity, -Infinity, Infinity, Infinity];
const NOWHERE = [Number.NaN, Number.NaN, Number.NaN, Number.NaN];

export class DrawTable {
  readonly items: SceneObject[];
  readonly slots: readonly Slot[];
  /** By row, a sprite's quad. */
  readonly quads: Float64Array;
  /** By row, what a sprite shows. */
  readonly pictures: (Picture | null)[];
  /** By row, left, top, right and bottom in the world. */
  readonly bounds: Float64Array;
  readonly #rows = new Map<Id, number>();

  constructor(document: Document, drawn: readonly Drawn[]) {
    this.items = drawn.map(({ item }) => item);
    this.slots = drawn.map(({ slot }) => slot);
    this.quads = new Float64Array(drawn.length * QUAD);
    this.bounds = new Float64Array(drawn.length * 4);
    this.pictures = new Array(drawn.length).fill(null);
    const pictures: Pictures = new Map();
    this.items.forEach((item, row) => {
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

  drawnIn(area: Box): Drawn[] {
    return this.rowsIn(area).map((row) => ({ item: this.items[row] as SceneObject, slot: this.slots[row] as Slot }));
  }

  #write(document: Document, row: number, item: SceneObject, pictures: Pictures): void {
    this.items[row] = item;
    const box = localBox(item);
    if (!box) {
      this.bounds.set(item.kind === "layer" ? EVERYWHERE : NOWHERE, row * 4);
      return;
    }
    const matrix = editorMatrix(item);
    // Lines may reach beyond their text's box.
    const boxes = item.kind === "text" ? [box, ...textLines(item).map((line) => line.box)] : [box];
    const { left, top, right, bottom } = around(boxes.flatMap(corners).map((corner) => mapPoint(matrix, corner)));
    this.bounds.set([left, top, right, bottom], row * 4);
    if (item.kind !== "sprite") return;

    const { props } = item;
    const tile = props.tiles[0] ?? props.tile;
    const key = `${props.texture} ${props.frame} ${props.frames[0]} ${props.tileset} ${tile} ${props.color_key}`;
    const shown = pictures.get(key) ?? picture(document, props) ?? MISSING;
    pictures.set(key, shown);
    this.pictures[row] = shown;
    this.quads.set(spriteQuad(item, shown), row * QUAD);
    if (isEndless(item)) this.bounds.set(EVERYWHERE, row * 4);
  }
}

type Pictures = Map<string, Picture>;

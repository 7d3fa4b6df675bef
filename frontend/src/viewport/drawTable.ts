// What a scene draws, as typed arrays that are culled for each frame and rewritten row by row.

import type { Document } from "../model/document/document";
import type { Id } from "../model/document/records";
import { around, type Box, corners } from "../model/geometry/boxes";
import { mapPoint } from "../model/geometry/matrix";
import { quantise } from "../model/geometry/rounding";
import { compareSlots, type Drawn, type Slot } from "../model/scene/drawOrder";
import { editorMatrix, type SceneObject } from "../model/scene/objects";
import { type Picture, picture } from "../model/scene/pictures";
import { feet, localBox } from "../model/scene/shapes";
import { BoxIndex, sorted } from "./boxIndex";
import { isEndless, MISSING, QUAD, spriteQuad } from "./spriteQuads";
import { textLines } from "./textLines";

/** For a layer, which culls its own tiles, and for a sprite without end. */
const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const FINEST_CELL = 128;

export class DrawTable {
  readonly items: SceneObject[];
  readonly slots: readonly Slot[];
  /** By row, a sprite's quad. */
  readonly quads: Float64Array;
  /** By row, what a sprite shows. */
  readonly pictures: (Picture | null)[];
  /** By row, 1 for a sprite whose quad is all there is to draw, so that a frame need not look at its object. */
  readonly plain: Uint8Array;
  readonly #index = new BoxIndex(FINEST_CELL);
  readonly #rows = new Map<Id, number>();
  /** Rows begin back to front. Those marked here have moved since, and are sorted in among the rows in view. */
  readonly #displaced: Uint8Array;

  constructor(document: Document, drawn: readonly Drawn[]) {
    this.items = drawn.map(({ item }) => item);
    this.slots = drawn.map(({ slot }) => slot);
    this.#displaced = new Uint8Array(drawn.length);
    this.plain = new Uint8Array(drawn.length);
    this.quads = new Float64Array(drawn.length * QUAD);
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

  boxOf(row: number): Box {
    return this.#index.get(row);
  }

  /** Take in objects' new values. Their places in the draw order must be as they were. */
  update(document: Document, items: readonly SceneObject[]): void {
    const pictures: Pictures = new Map();
    for (const item of items) {
      const row = this.#rows.get(item.id);
      if (row !== undefined) this.#write(document, row, item, pictures);
    }
  }

  /** Take in where objects now stand on a z that is sorted by Y. */
  moveFeet(items: readonly SceneObject[]): void {
    for (const item of items) {
      let row = this.#rows.get(item.id) ?? -1;
      const slot = this.slots[row];
      if (slot?.head !== item.id || slot.feet === quantise(feet(item))) continue;
      slot.feet = quantise(feet(item));
      // What sorts with it stands beside it.
      while (this.slots[row - 1] === slot) row -= 1;
      for (; this.slots[row] === slot; row += 1) this.#displaced[row] = 1;
    }
  }

  /** The rows that reach into an area, and those of `always`, back to front. */
  rowsIn(area: Box, always: readonly number[] = []): number[] {
    const found = this.#index.within(area);
    const rows = always.length > 0 ? sorted(found.concat(always)).filter((row, at, all) => row !== all[at - 1]) : found;
    const displaced = rows.filter((row) => this.#displaced[row]);
    return displaced.length === 0
      ? rows
      : this.#merged(
          rows.filter((row) => !this.#displaced[row]),
          displaced,
        );
  }

  #merged(ordered: readonly number[], displaced: number[]): number[] {
    const compare = (one: number, other: number) => compareSlots(this.slots[one] as Slot, this.slots[other] as Slot);
    const merged: number[] = [];
    let next = 0;
    for (const row of displaced.sort(compare)) {
      let [low, high] = [next, ordered.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (compare(ordered[middle] as number, row) < 0) low = middle + 1;
        else high = middle;
      }
      for (; next < low; next += 1) merged.push(ordered[next] as number);
      merged.push(row);
    }
    return merged.concat(ordered.slice(next));
  }

  drawnIn(area: Box): Drawn[] {
    return this.rowsIn(area).map((row) => ({ item: this.items[row] as SceneObject, slot: this.slots[row] as Slot }));
  }

  #write(document: Document, row: number, item: SceneObject, pictures: Pictures): void {
    this.items[row] = item;
    const box = localBox(item);
    if (!box) {
      this.#index.set(row, item.kind === "layer" ? EVERYWHERE : null);
      return;
    }
    const matrix = editorMatrix(item);
    // Lines may reach beyond their text's box.
    const boxes = item.kind === "text" ? [box, ...textLines(item).map((line) => line.box)] : [box];
    this.#index.set(row, around(boxes.flatMap(corners).map((corner) => mapPoint(matrix, corner))));
    if (item.kind !== "sprite") return;

    const { props } = item;
    const tile = props.tiles[0] ?? props.tile;
    const key = `${props.texture} ${props.frame} ${props.frames[0]} ${props.tileset} ${tile} ${props.color_key}`;
    const shown = pictures.get(key) ?? picture(document, props) ?? MISSING;
    pictures.set(key, shown);
    this.pictures[row] = shown;
    this.quads.set(spriteQuad(item, shown), row * QUAD);
    this.plain[row] = isEndless(item) ? 0 : 1;
    if (isEndless(item)) this.#index.set(row, EVERYWHERE);
  }
}

type Pictures = Map<string, Picture>;

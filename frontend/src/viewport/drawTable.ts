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
  readonly #index = new BoxIndex(FINEST_CELL);
  readonly #rows = new Map<Id, number>();
  /** Rows begin back to front. Once something has walked past others, those in view are sorted for each frame. */
  #shuffled = false;

  constructor(document: Document, drawn: readonly Drawn[]) {
    this.items = drawn.map(({ item }) => item);
    this.slots = drawn.map(({ slot }) => slot);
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
      const slot = this.slots[this.#rows.get(item.id) ?? -1];
      if (slot?.head !== item.id) continue;
      const before = slot.feet;
      slot.feet = quantise(feet(item));
      this.#shuffled ||= slot.feet !== before;
    }
  }

  /** The rows that reach into an area, and those of `always`, back to front. */
  rowsIn(area: Box, always: readonly number[] = []): number[] {
    const found = this.#index.within(area);
    const rows = always.length > 0 ? sorted(found.concat(always)).filter((row, at, all) => row !== all[at - 1]) : found;
    const { slots } = this;
    return this.#shuffled ? rows.sort((one, other) => compareSlots(slots[one] as Slot, slots[other] as Slot)) : rows;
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
    if (isEndless(item)) this.#index.set(row, EVERYWHERE);
  }
}

type Pictures = Map<string, Picture>;

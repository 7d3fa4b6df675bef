// Filling the pool with what the layers of tilemaps show in the view.

import type { Document } from "../model/document/document";
import { type Box, quadBox, seenFrom } from "../model/geometry/boxes";
import { type Matrix, multiply, type Point } from "../model/geometry/matrix";
import { quantise } from "../model/geometry/rounding";
import type { Slot } from "../model/scene/drawOrder";
import { editorMatrix, type Layer } from "../model/scene/objects";
import { type LayerTiles, laidMatrix, tilesOf } from "../model/scene/tileLayers";
import type { Images } from "./images";
import type { LayerPages } from "./layerPages";
import type { SpritePool } from "./spritePool";
import { TileQuads } from "./tileQuads";
import type { View } from "./view";

/** Pages pay only where they stand for many tiles: cells of at most this many pixels, and at least this many. */
const PAGED = { cellPixels: 16 * 16, tiles: 2000 };
/** Below 100%, a layer that shows more tiles than this is drawn as a whole even if it is sorted by Y. */
const MOST_SORTED = 50_000;

/** Something that waits for its turn on a z that is sorted by Y. */
export interface Sorted extends Slot {
  draw(): void;
}

/** One layer in one frame. */
export class LayerContent {
  readonly #tiles: LayerTiles;
  readonly #screen: Box;
  readonly #toScreen: Matrix;
  /** The part of the layer that is seen. */
  readonly #area: Box | null;
  /** About how many cells are seen. */
  readonly #count: number;
  readonly #quads: TileQuads;

  constructor(
    document: Document,
    readonly layer: Layer,
    readonly drag: Point,
    readonly view: View,
    { pool, images }: { pool: SpritePool; images: Images },
  ) {
    const { zoom, origin, screen } = view;
    // A drag goes by whole pixels of the screen, so that it can use the pages that there are.
    const [x, y] = [origin[0] + Math.round(drag[0] * zoom), origin[1] + Math.round(drag[1] * zoom)];
    const tiles = tilesOf(document, layer);
    this.#tiles = tiles;
    this.#screen = { left: 0, top: 0, right: screen.value.width, bottom: screen.value.height };
    this.#toScreen = multiply([zoom, 0, 0, zoom, x, y], editorMatrix(layer));
    this.#area = seenFrom(this.#toScreen, this.#screen);
    const chunks = this.#area ? tiles.chunksIn(this.#area) : [];
    this.#count = chunks.reduce((sum, { filled, wet }) => sum + filled + (wet?.size ?? 0), 0);
    this.#quads = new TileQuads(pool, images, this.#toScreen, layer.color);
  }

  draw(pages: LayerPages): void {
    if (!this.#area || this.#count === 0 || this.layer.color[3] === 0) return;
    const [a, b, c, d] = this.#toScreen;
    const { width, height } = this.#tiles.grid;
    const dense = this.#count >= PAGED.tiles && Math.abs(a * d - b * c) * width * height <= PAGED.cellPixels;
    if (dense && pages.add(this.#tiles, this.#toScreen, this.layer.color, this.#screen)) return;
    for (const tile of this.#tiles.laidIn(this.#area)) this.#quads.add(tile);
  }

  /** Its tiles, each with its own feet. */
  sorted(slot: Slot, pages: LayerPages): Sorted[] {
    if (!this.#area || (this.#count > MOST_SORTED && this.view.zoom < 1)) {
      return [{ ...slot, draw: () => this.draw(pages) }];
    }
    return this.#tiles.laidIn(this.#area).map((tile) => ({
      z: slot.z,
      feet: quantise(quadBox(multiply(this.layer.chain, laidMatrix(tile))).bottom + this.drag[1]),
      position: slot.position,
      draw: () => this.#quads.add(tile),
    }));
  }
}

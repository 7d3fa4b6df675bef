// Layers whose tiles are small on screen, kept as squares of finished pixels.
//
// The view's origin is always on a whole pixel, so panning only moves those pages, however many tiles they show, and
// a stroke redraws only the pages around it.

import { type Box, seenFrom } from "../model/geometry/boxes";
import { type Matrix, shifted } from "../model/geometry/matrix";
import { type Color, WHITE } from "../model/scene/colors";
import type { LayerTiles } from "../model/scene/tileLayers";
import { blankImage, type Image, type Images } from "./images";
import { QUAD } from "./spriteQuads";
import type { SpriteRenderer } from "./spriteRenderer";
import { TileQuads } from "./tileQuads";

const SIDE = 256;
/** They take 256 MB. */
const MOST_PAGES = 1024;
/** What is left over waits for the next frame, so that a map of millions of tiles does not freeze the page. */
const MOST_TILES_A_FRAME = 300_000;

interface Page {
  /** Null while it has never shown a tile. */
  image: Image | null;
  /** The revision of the cells that it is known to show. */
  revision: number;
  /** If it lacks an image, the number of arrivals when it was drawn. */
  awaits: number | null;
  usedIn: number;
}

export class LayerPages {
  /** The least recently used come first. */
  readonly #pages = new Map<string, Page>();
  readonly #numbers = new WeakMap<LayerTiles, number>();
  readonly #quad = new Float64Array(QUAD);
  #layers = 0;
  #frame = 0;
  #used = 0;
  #tilesDrawn = 0;

  /** `postponed` is called when another frame is needed. */
  constructor(
    readonly renderer: SpriteRenderer,
    readonly images: Images,
    readonly postponed: () => void,
  ) {}

  /** Put a layer in the pool of the screen, which `matrix` leads to. False if there is no room for its pages. */
  add(tiles: LayerTiles, matrix: Matrix, color: Color, screen: Box): boolean {
    const [x, y] = [Math.floor(matrix[4]), Math.floor(matrix[5])];
    const [left, top] = [Math.floor(-x / SIDE), Math.floor(-y / SIDE)];
    const [columns, rows] = [Math.ceil((screen.right - x) / SIDE) - left, Math.ceil((screen.bottom - y) / SIDE) - top];
    if (this.#used + columns * rows > MOST_PAGES) return false;
    // Adding the view's origin leaves float noise in the fraction, which must not make it another set of pages.
    const [restX, restY] = [matrix[4] - x, matrix[5] - y].map((rest) => Number(rest.toFixed(7))) as [number, number];
    const toPages: Matrix = [matrix[0], matrix[1], matrix[2], matrix[3], restX, restY];
    const name = `${this.#numberOf(tiles)} ${toPages} ${color}`;
    for (let index = 0; index < columns * rows; index += 1) {
      const [across, down] = [(left + (index % columns)) * SIDE, (top + Math.floor(index / columns)) * SIDE];
      const page = this.#use(`${name} ${across} ${down}`);
      this.#refresh(page, tiles, shifted(toPages, -across, -down), color);
      if (!page.image) continue;
      this.#used += 1;
      // The graphics card keeps a picture that it has drawn with the bottom row first.
      this.#quad.set([SIDE, 0, 0, -SIDE, x + across, y + down + SIDE, 0, 0, SIDE, SIDE, SIDE, SIDE, ...WHITE]);
      this.renderer.screen.pool.add(this.#quad, page.image);
    }
    return true;
  }

  /** After a frame: past the budget, let go of what has not been seen for longest. */
  sweep(): void {
    for (const [key, page] of this.#pages) {
      if (this.#pages.size <= MOST_PAGES || page.usedIn === this.#frame) break;
      this.#pages.delete(key);
      page.image?.source.destroy();
    }
    this.#frame += 1;
    this.#used = 0;
    this.#tilesDrawn = 0;
  }

  clear(): void {
    for (const { image } of this.#pages.values()) image?.source.destroy();
    this.#pages.clear();
  }

  #numberOf(tiles: LayerTiles): number {
    if (!this.#numbers.has(tiles)) {
      this.#layers += 1;
      this.#numbers.set(tiles, this.#layers);
    }
    return this.#numbers.get(tiles) as number;
  }

  #use(key: string): Page {
    const page = this.#pages.get(key) ?? { image: null, revision: 0, awaits: null, usedIn: 0 };
    page.usedIn = this.#frame;
    this.#pages.delete(key);
    this.#pages.set(key, page);
    return page;
  }

  #refresh(page: Page, tiles: LayerTiles, matrix: Matrix, color: Color): void {
    const arrived = page.awaits !== null && page.awaits !== this.images.arrivals;
    if (page.revision === tiles.cells.revision && !arrived) return;
    const area = seenFrom(matrix, { left: 0, top: 0, right: SIDE, bottom: SIDE });
    if (area && (arrived || tiles.chunksIn(area).some(({ revision }) => revision > page.revision))) {
      if (this.#tilesDrawn > MOST_TILES_A_FRAME) {
        this.postponed();
        return;
      }
      this.#draw(page, tiles, area, new TileQuads(this.renderer.page.pool, this.images, matrix, color));
    }
    page.revision = tiles.cells.revision;
  }

  #draw(page: Page, tiles: LayerTiles, area: Box, quads: TileQuads): void {
    const laid = tiles.laidIn(area);
    quads.pool.begin(SIDE, SIDE);
    for (const tile of laid) quads.add(tile);
    this.#tilesDrawn += laid.length;
    page.awaits = quads.provisional ? this.images.arrivals : null;
    if (quads.pool.count > 0) page.image ??= blankImage(SIDE);
    if (page.image) this.renderer.drawPage(page.image);
  }
}

// Layers whose tiles are small on screen, kept as squares of finished pixels.
//
// The view's origin is always on a whole pixel, so panning only moves those pages, however many tiles they show, and
// a stroke redraws only the pages around it.

import { type Box, seenFrom } from "../model/geometry/boxes";
import { type Matrix, type Point, shifted } from "../model/geometry/matrix";
import { type Color, WHITE } from "../model/scene/colors";
import type { LayerTiles } from "../model/scene/tileLayers";
import { whenIdle } from "./idle";
import { blankImage, type Image, type Images } from "./images";
import { QUAD } from "./spriteQuads";
import type { SpriteRenderer } from "./spriteRenderer";
import { TileQuads } from "./tileQuads";

const SIDE = 256;
/** They take 256 MB. */
const MOST_PAGES = 1024;
/** What is left over waits for the next frame, so that a map of millions of tiles does not freeze the page. */
const MOST_TILES_A_FRAME = 300_000;

/** The pages of one layer at one zoom. */
interface Book {
  readonly name: string;
  readonly tiles: LayerTiles;
  /** From the layer to the pixels of all its pages. */
  readonly matrix: Matrix;
  readonly color: Color;
  /** The part of those pixels that is on screen. */
  readonly seen: Box;
}

interface Page {
  /** Null while it has never shown a tile. */
  image: Image | null;
  /** The revision of the cells that it is known to show. */
  revision: number;
  /** If it lacks an image, the number of arrivals when it was drawn. */
  awaits: number | null;
}

export class LayerPages {
  /** The least recently used come first. */
  readonly #pages = new Map<string, Page>();
  readonly #numbers = new WeakMap<LayerTiles, number>();
  readonly #quad = new Float64Array(QUAD);
  #layers = 0;
  /** Of the frame that is being made. */
  #books: Book[] = [];
  #used = 0;
  #tilesDrawn = 0;
  #stopDrawingAhead = () => {};

  /** `postponed` is called when another frame is needed. */
  constructor(
    readonly renderer: SpriteRenderer,
    readonly images: Images,
    readonly postponed: () => void,
  ) {}

  /** Put a layer in the pool of the screen, which `matrix` leads to. False if there is no room for its pages. */
  add(tiles: LayerTiles, matrix: Matrix, color: Color, screen: Box): boolean {
    const [x, y] = [Math.floor(matrix[4]), Math.floor(matrix[5])];
    const seen = { left: -x, top: -y, right: screen.right - x, bottom: screen.bottom - y };
    const corners = pagesOver(seen, 0);
    if (this.#used + corners.length > MOST_PAGES) return false;
    this.#used += corners.length;
    // Adding the view's origin leaves float noise in the fraction, which must not make it another set of pages.
    const rest = (part: number) => Number((part - Math.floor(part)).toFixed(7));
    const toPages: Matrix = [matrix[0], matrix[1], matrix[2], matrix[3], rest(matrix[4]), rest(matrix[5])];
    const book = { name: `${this.#numberOf(tiles)} ${toPages} ${color}`, tiles, matrix: toPages, color, seen };
    this.#books.push(book);
    for (const corner of corners) {
      const page = this.#use(book, corner);
      if (this.#tilesDrawn > MOST_TILES_A_FRAME) this.postponed();
      else this.#tilesDrawn += this.#refresh(page, book, corner);
      if (!page.image) continue;
      // The graphics card keeps a picture that it has drawn with the bottom row first.
      this.#quad.set([SIDE, 0, 0, -SIDE, x + corner[0], y + corner[1] + SIDE, 0, 0, SIDE, SIDE, SIDE, SIDE, ...WHITE]);
      this.renderer.screen.pool.add(this.#quad, page.image);
    }
    return true;
  }

  /** After a frame: past the budget, let go of what has not been seen for longest, and get ready for a pan. */
  sweep(): void {
    for (const [key, page] of this.#pages) {
      if (this.#pages.size <= MOST_PAGES) break;
      this.#pages.delete(key);
      page.image?.source.destroy();
    }
    this.#stopDrawingAhead();
    // Where room is short, the pages beside the screen would push out those on it.
    if (this.#used > 0 && this.#used < MOST_PAGES / 2) this.#stopDrawingAhead = whenIdle(this.#drawAhead(this.#books));
    this.#books = [];
    this.#used = 0;
    this.#tilesDrawn = 0;
  }

  clear(): void {
    this.#stopDrawingAhead();
    for (const { image } of this.#pages.values()) image?.source.destroy();
    this.#pages.clear();
  }

  /** Without this, a pan would stumble each time that a whole row of new pages comes into view. */
  *#drawAhead(books: readonly Book[]): Generator<void> {
    for (const book of books) {
      for (const corner of pagesOver(book.seen, 1)) {
        if (this.#refresh(this.#use(book, corner), book, corner) > 0) yield;
      }
    }
  }

  #numberOf(tiles: LayerTiles): number {
    if (!this.#numbers.has(tiles)) {
      this.#layers += 1;
      this.#numbers.set(tiles, this.#layers);
    }
    return this.#numbers.get(tiles) as number;
  }

  #use(book: Book, [x, y]: Point): Page {
    const key = `${book.name} ${x} ${y}`;
    const page = this.#pages.get(key) ?? { image: null, revision: 0, awaits: null };
    this.#pages.delete(key);
    this.#pages.set(key, page);
    return page;
  }

  /** Gives the number of tiles that it had to draw. */
  #refresh(page: Page, { tiles, color, ...book }: Book, [x, y]: Point): number {
    const shown = page.awaits === null || page.awaits === this.images.arrivals ? page.revision : 0;
    page.revision = tiles.cells.revision;
    if (shown === page.revision) return 0;
    const matrix = shifted(book.matrix, -x, -y);
    const area = seenFrom(matrix, { left: 0, top: 0, right: SIDE, bottom: SIDE });
    if (!area || !tiles.chunksIn(area).some(({ revision }) => revision > shown)) return 0;

    const laid = tiles.laidIn(area);
    const quads = new TileQuads(this.renderer.page.pool, this.images, matrix, color);
    quads.pool.begin(SIDE, SIDE);
    for (const tile of laid) quads.add(tile);
    page.awaits = quads.provisional ? this.images.arrivals : null;
    if (quads.pool.count > 0) page.image ??= blankImage(SIDE);
    if (page.image) this.renderer.drawPage(page.image);
    return laid.length;
  }
}

/** The top left corners of the pages that cover an area, with `margin` more on each side. */
function pagesOver({ left, top, right, bottom }: Box, margin: number): Point[] {
  const first = (side: number) => (Math.floor(side / SIDE) - margin) * SIDE;
  const corners: Point[] = [];
  // Counted, because far enough from the origin, adding a page's side no longer changes a number.
  const count = (low: number, high: number) => Math.ceil((high - first(low)) / SIDE) + margin;
  for (let row = 0; row < count(top, bottom); row += 1) {
    for (let column = 0; column < count(left, right); column += 1) {
      corners.push([first(left) + column * SIDE, first(top) + row * SIDE]);
    }
  }
  return corners;
}

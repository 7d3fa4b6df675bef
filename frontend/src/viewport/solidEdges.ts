// Drawing the outline of a layer's solid cells. It is worked out a page at a time, and kept until those cells change.

import { type Box, boxContains, grown, seenFrom } from "../model/geometry/boxes";
import { compose, multiply, type Point, shifted } from "../model/geometry/matrix";
import { type Edge, edges, mapOutline, type Outline } from "../model/geometry/outlines";
import { midpoint } from "../model/geometry/points";
import { editorMatrix, type Layer } from "../model/scene/objects";
import { tileOutlines } from "../model/scene/solidTiles";
import { type LayerTiles, tilesOf } from "../model/scene/tileLayers";
import type { Look } from "../model/scene/tileLooks";
import type { FlatScene } from "./flatScene";
import type { Pen } from "./pen";

const PAGE_CELLS = 32;
/** In device pixels. Around smaller cells, the lines would hide the tiles. */
const SMALLEST_CELL = 6;
const MOST_PAGES = 1024;

const known = new WeakMap<LayerTiles, SolidPages>();

/** Strokes them in the pen's present colour. */
export function drawSolidEdges(pen: Pen, { document }: FlatScene, layer: Layer, drag: Point): void {
  const { view } = pen;
  const tiles = tilesOf(document, layer);
  const matrix = shifted(editorMatrix(layer), ...drag);
  const seen = seenFrom(matrix, view.area);
  const cell = Math.min(tiles.grid.width, tiles.grid.height);
  if (!seen || cell * Math.hypot(matrix[0], matrix[1]) * view.zoom < SMALLEST_CELL) return;
  const pages = known.get(tiles) ?? new SolidPages(tiles);
  known.set(tiles, pages);
  if (!pages.hasSolids) return;
  const toScreen = new DOMMatrix([...multiply(compose(...pen.onScreen([0, 0]), 0, view.zoom), matrix)]);
  const whole = new Path2D();
  const side = cell * PAGE_CELLS;
  for (let row = Math.floor(seen.top / side); row * side <= seen.bottom && row < 2 ** 31; row += 1) {
    for (let column = Math.floor(seen.left / side); column * side <= seen.right && column < 2 ** 31; column += 1) {
      const [left, top] = [column * side, row * side];
      const path = pages.path({ left, top, right: left + side, bottom: top + side });
      if (path) whole.addPath(path, toScreen);
    }
  }
  pen.context.stroke(whole);
}

/** The edges of outlines, less those that two of them share. An outline that is given twice counts once. */
export function outerEdges(outlines: readonly Outline[]): Edge[] {
  const keyOf = (points: readonly Point[]) =>
    points
      .map(([x, y]) => `${Math.round(x * 64)} ${Math.round(y * 64)}`)
      .sort()
      .join();
  const outer = new Map<string, Edge>();
  for (const outline of new Map(outlines.map((one) => [keyOf(one.points), one])).values()) {
    for (const edge of edges(outline)) {
      const key = keyOf(edge);
      if (!outer.delete(key)) outer.set(key, edge);
    }
  }
  return [...outer.values()];
}

class SolidPages {
  readonly #pages = new Map<string, { revisions: string; path: Path2D }>();
  readonly #outlines = new Map<Look, Outline[]>();
  #checked = 0;
  #hasSolids = false;

  constructor(readonly tiles: LayerTiles) {}

  get hasSolids(): boolean {
    const { cells, tilesets } = this.tiles;
    this.#hasSolids ||= cells.palette
      .slice(this.#checked)
      .some((cell) => cell?.tiles?.some(({ tileset, tile }) => tilesets.document.tile(tileset, tile)?.props.solid));
    this.#checked = cells.palette.length;
    return this.#hasSolids;
  }

  /** The edges whose middles lie in a box. The tiles just beyond it decide which of those are shared. */
  path(page: Box): Path2D | null {
    const { tiles } = this;
    const area = grown(page, 1);
    const revisions = tiles.chunksIn(area).map((chunk) => chunk.revision);
    if (revisions.length === 0) return null;
    const key = `${page.left} ${page.top}`;
    const earlier = this.#pages.get(key);
    if (earlier?.revisions === revisions.join()) return earlier.path;
    const outlines = tiles.laidIn(area).flatMap(({ look, left, top }) => {
      const own = this.#outlines.get(look) ?? tileOutlines(tiles, look);
      this.#outlines.set(look, own);
      return own.map((outline) => mapOutline(compose(left, top), outline));
    });
    const path = new Path2D();
    for (const [from, to] of outerEdges(outlines)) {
      if (!boxContains(page, midpoint(from, to))) continue;
      path.moveTo(...from);
      path.lineTo(...to);
    }
    if (this.#pages.size >= MOST_PAGES) this.#pages.clear();
    this.#pages.set(key, { revisions: revisions.join(), path });
    return path;
  }
}

// Where the tiles of a layer lie, in the layer's own coordinates and in the order in which they are drawn.

import { asDrawn, type Cells, type Chunk, eachFilled } from "../document/cells";
import type { Document } from "../document/document";
import type { DocumentRecord } from "../document/records";
import { type Box, joined, NO_BOX, quadBox } from "../geometry/boxes";
import { Grid, type Span } from "../geometry/grids";
import { type Matrix, shifted } from "../geometry/matrix";
import type { Layer } from "./objects";
import { Tilesets } from "./pictures";
import { type Look, looksOf } from "./tileLooks";

export interface LaidTile {
  readonly look: Look;
  /** Of its cell's box. */
  readonly left: number;
  readonly top: number;
  readonly level: number;
  readonly line: number;
  readonly along: number;
}

/** From the unit square to the layer. */
export function laidMatrix({ look, left, top }: LaidTile): Matrix {
  return shifted(look.matrix, left, top);
}

const known = new WeakMap<Cells, LayerTiles>();

/** It stays the same object, with all that it has worked out, until the layer's values or any tileset changes. */
export function tilesOf(document: Document, layer: Layer): LayerTiles {
  const cells = document.cells(layer.record.id);
  let tiles = known.get(cells);
  if (tiles?.record !== layer.record || tiles.artRevision !== document.artRevision) {
    tiles = new LayerTiles(document, layer, cells);
    known.set(cells, tiles);
  }
  return tiles;
}

/** It follows the cells as they are painted. */
export class LayerTiles {
  readonly record: DocumentRecord;
  readonly artRevision: number;
  readonly grid: Grid;
  readonly tilesets: Tilesets;
  readonly #legend: string | null;
  /** By code, the looks and the box around them. */
  readonly #stacks: { looks: Look[]; box: Box }[] = [];
  /** Around every look. */
  #reach = NO_BOX;
  readonly #boxes = new Map<Chunk, { revision: number; box: Box }>();

  constructor(
    document: Document,
    layer: Layer,
    readonly cells: Cells,
  ) {
    this.record = layer.record;
    this.artRevision = document.artRevision;
    this.grid = new Grid(layer.props);
    this.tilesets = new Tilesets(document);
    this.#legend = layer.props.legend;
  }

  /** The box around all that it draws, if it draws anything. */
  get box(): Box | null {
    this.#lookUpNewCodes();
    const box = this.cells.chunks().reduce((all, chunk) => joined(all, this.#chunkBox(chunk)), NO_BOX);
    return box.left <= box.right ? box : null;
  }

  /** The chunks whose tiles may reach into an area. */
  chunksIn(area: Box): Chunk[] {
    const span = this.#span(area);
    return span ? this.cells.chunks(span) : [];
  }

  /** Every tile that reaches into an area, and some beside it, from back to front. */
  laidIn(area: Box): LaidTile[] {
    const { grid } = this;
    const span = this.#span(area);
    if (!span) return [];
    const laid: LaidTile[] = [];
    const lay = (x: number, y: number, code: number) => {
      const [left, top] = [grid.left(x, y), grid.top(x, y)];
      for (const look of this.#stacks[code]?.looks ?? []) {
        laid.push({ look, left, top, level: look.tile.level ?? 0, line: grid.line(x, y), along: grid.along(x) });
      }
    };
    for (const chunk of this.cells.chunks(span)) eachFilled(asDrawn(chunk), span, lay);
    // The sort is stable, which keeps each stack in its order.
    return laid.sort((one, other) => one.level - other.level || one.line - other.line || one.along - other.along);
  }

  #span(area: Box): Span | null {
    this.#lookUpNewCodes();
    const { left, top, right, bottom } = this.#reach;
    if (left > right) return null;
    return this.grid.span({
      left: area.left - right,
      top: area.top - bottom,
      right: area.right - left,
      bottom: area.bottom - top,
    });
  }

  #lookUpNewCodes(): void {
    for (const cell of this.cells.palette.slice(this.#stacks.length)) {
      const looks = looksOf(this.tilesets, this.grid, this.#legend, cell);
      const box = looks.map((look) => quadBox(look.matrix)).reduce(joined, NO_BOX);
      this.#stacks.push({ looks, box });
      this.#reach = joined(this.#reach, box);
    }
  }

  #chunkBox(chunk: Chunk): Box {
    const earlier = this.#boxes.get(chunk);
    if (earlier?.revision === chunk.revision) return earlier.box;
    const box = { ...NO_BOX };
    eachFilled(chunk, undefined, (x, y, code) => {
      const reach = this.#stacks[code]?.box ?? NO_BOX;
      const [left, top] = [this.grid.left(x, y), this.grid.top(x, y)];
      box.left = Math.min(box.left, left + reach.left);
      box.top = Math.min(box.top, top + reach.top);
      box.right = Math.max(box.right, left + reach.right);
      box.bottom = Math.max(box.bottom, top + reach.bottom);
    });
    this.#boxes.set(chunk, { revision: chunk.revision, box });
    return box;
  }
}

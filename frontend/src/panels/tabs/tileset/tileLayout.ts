// Where the Tileset tab shows each tile: in its place on the sheet or, if it has its own image, in rows below.

import type { Document } from "../../../model/document/document";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { type Picture, picture, Tilesets } from "../../../model/scene/pictures";
import { tileNumber } from "../../../model/scene/sheetNumbers";
import type { Rectangle } from "../sheet/rectangles";
import { gridCells, gridCounts } from "../texture/frames";

/** Between tiles that have their own images, in their pixels. */
const GAP = 4;
/** Such a sheet is cut at a size that nobody meant, and a list of its tiles would stall the page. */
const MOST_TILES = 2 ** 18;

export interface LaidOut extends Rectangle {
  readonly number: number;
}

export interface TileLayout {
  readonly sheet: Picture | null;
  /** Row by row. */
  readonly tiles: readonly LaidOut[];
  /** Those of them that are not on the sheet. */
  readonly loose: readonly LaidOut[];
  /** Null if there is nothing to show. */
  readonly extent: Rectangle | null;
}

const known = new WeakMap<Document, { revision: number; layouts: Map<Id, TileLayout> }>();

export function tileLayout(document: Document, tileset: Id): TileLayout {
  let kept = known.get(document);
  if (kept?.revision !== document.artRevision) kept = { revision: document.artRevision, layouts: new Map() };
  known.set(document, kept);
  const layout = kept.layouts.get(tileset) ?? layOut(document, tileset);
  kept.layouts.set(tileset, layout);
  return layout;
}

function layOut(document: Document, tileset: Id): TileLayout {
  const tilesets = new Tilesets(document);
  const props = tilesets.props(tileset);
  if (!props) return { sheet: null, tiles: [], loose: [], extent: null };
  const sheet = picture(document, { texture: props.texture, frame: null, color_key: props.color_key });
  const own = document
    .children(tileset, "tile")
    .flatMap(({ props: tile }) => (tile.texture ? Number(tile.number ?? 0) : []));
  const sizes = own.map((number) => {
    const [width, height] = tilesets.size(tileset, number) ?? [1, 1];
    return { number, width, height };
  });
  const loose = inRows(sizes, sheet ? sheet.height + GAP : 0);

  const grid = { width: props.tile_width, height: props.tile_height, margin: props.margin, spacing: props.spacing };
  const [columns, rows] = sheet ? gridCounts(grid, sheet) : [0, 0];
  const replaced = new Set(own);
  const cut = (sheet && columns * rows <= MOST_TILES ? gridCells(grid, sheet) : [])
    .map((cell, at) => ({
      ...cell,
      number: tileNumber(props.columns || columns, at % columns, Math.floor(at / columns)),
    }))
    .filter(({ number }) => !replaced.has(number));

  const parts: Rectangle[] = sheet ? [sheet, ...loose] : loose;
  const width = parts.reduce((most, part) => Math.max(most, part.x + part.width), 0);
  const height = parts.reduce((most, part) => Math.max(most, part.y + part.height), 0);
  return { sheet, tiles: [...cut, ...loose], loose, extent: width > 0 ? { x: 0, y: 0, width, height } : null };
}

/** The rows are about as wide as they are tall together. */
function inRows(tiles: readonly Omit<LaidOut, "x" | "y">[], top: number): LaidOut[] {
  const room = Math.sqrt(tiles.reduce((area, { width, height }) => area + (width + GAP) * (height + GAP), 0));
  let [x, y, bottom] = [0, top, top];
  return tiles.map((tile) => {
    if (x >= room) [x, y] = [0, bottom];
    const placed = { ...tile, x, y };
    x += tile.width + GAP;
    bottom = Math.max(bottom, y + tile.height + GAP);
    return placed;
  });
}

/** The nearest tile in a direction. At the edge that is `from` itself, and without `from` the first. */
export function neighbour(tiles: readonly LaidOut[], from: LaidOut | undefined, [dx, dy]: Point): LaidOut | undefined {
  if (!from) return tiles[0];
  const far = ({ x, y }: LaidOut) => Math.hypot(x - from.x, y - from.y);
  const ahead = tiles.filter(({ x, y }) => (x - from.x) * dx + (y - from.y) * dy > 0);
  return ahead.reduce((best, tile) => (far(tile) < far(best) ? tile : best), ahead[0] ?? from);
}

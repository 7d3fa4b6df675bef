// The outlines of solid tiles, which things snap to.

import type { DefinitionProps } from "../../generated/kinds";
import type { Document } from "../document/document";
import { about, center, seenFrom } from "../geometry/boxes";
import { compose, multiply, type Point } from "../geometry/matrix";
import { boxOutline, ellipse, mapOutline, type Outline } from "../geometry/outlines";
import { editorMatrix, type Layer } from "./objects";
import { type LayerTiles, tilesOf } from "./tileLayers";
import type { Look } from "./tileLooks";
import { definition } from "./values";

/** How far from a point tiles are looked for, however far the view is zoomed out. */
const FARTHEST_CELLS = 32;

/** The solid tiles of some layers, where the Scene tab shows them. Only those that are asked for are worked out. */
export class SolidTiles {
  constructor(
    readonly document: Document,
    readonly layers: readonly Layer[],
  ) {}

  /** All that are within reach of a point, and some more, layer by layer and in each from back to front. */
  near(point: Point, reach: number): Outline[] {
    return this.layers.flatMap((layer) => {
      const matrix = editorMatrix(layer);
      const area = seenFrom(matrix, about(point, reach, reach));
      // A teammate may delete a layer in the middle of a drag.
      if (!area || !this.document.get(layer.record.id)) return [];
      const tiles = tilesOf(this.document, layer);
      const across = Math.min((area.right - area.left) / 2, FARTHEST_CELLS * tiles.grid.width);
      const down = Math.min((area.bottom - area.top) / 2, FARTHEST_CELLS * tiles.grid.height);
      const byLook = new Map<Look, Outline[]>();
      return tiles.laidIn(about(center(area), across, down)).flatMap(({ look, left, top }) => {
        const outlines = byLook.get(look) ?? tileOutlines(tiles, look);
        byLook.set(look, outlines);
        return outlines.map((outline) => mapOutline(multiply(matrix, compose(left, top)), outline));
      });
    });
  }
}

/** From the top left of the cell's box: a solid tile's shapes or, if it has none, the outline of its cell. */
export function tileOutlines({ tilesets, grid }: LayerTiles, { tile, matrix }: Look): Outline[] {
  const { document } = tilesets;
  const record = document.tile(tile.tileset, tile.tile);
  if (!record?.props.solid) return [];
  const shapes = document.entries(record.id, "shape").flatMap(({ id }) => definition(document, id, "shape") ?? []);
  if (shapes.length === 0) {
    const cell = { points: grid.outline, closed: true, curved: false };
    return [mapOutline(compose(tile.shift_x ?? 0, tile.shift_y ?? 0), cell)];
  }
  const [width, height] = tilesets.size(tile.tileset, tile.tile) ?? [1, 1];
  const toCell = multiply(matrix, [1 / width, 0, 0, 1 / height, 0, 0]);
  return shapes.map(shapeOutline).flatMap((outline) => (outline.points.length > 0 ? mapOutline(toCell, outline) : []));
}

/** In the pixels of its tile. A box or an ellipse has its top left on `x` and `y`, and turns about that. */
function shapeOutline({ shape, x, y, rotation, width, height, points }: DefinitionProps["shape"]): Outline {
  const box = { left: 0, top: 0, right: width, bottom: height };
  const matrix = compose(x, y, rotation);
  if (shape === "box" || shape === "ellipse") return mapOutline(matrix, (shape === "box" ? boxOutline : ellipse)(box));
  return mapOutline(matrix, {
    points: shape === "point" ? [[0, 0]] : points,
    closed: shape === "polygon",
    curved: false,
  });
}

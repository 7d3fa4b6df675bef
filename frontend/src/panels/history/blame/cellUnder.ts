// Which cell of which layer a point of the world means.

import type { Document } from "../../../model/document/document";
import { Grid } from "../../../model/geometry/grids";
import { invert, mapPoint, type Point } from "../../../model/geometry/matrix";
import { editorMatrix, type Layer } from "../../../model/scene/objects";

export interface Spot {
  readonly layer: Layer;
  readonly cell: Point;
}

/** Of layers from front to back, the first that shows something there, or else the first. */
export function cellUnder(document: Document, layers: readonly Layer[], world: Point): Spot | undefined {
  const spots = layers.flatMap((layer) => {
    const inward = invert(editorMatrix(layer));
    return inward ? { layer, cell: new Grid(layer.props).cellAt(mapPoint(inward, world)) } : [];
  });
  const shows = ({ layer, cell }: Spot) => {
    const { tiles, value } = document.cells(layer.record.id).at(...cell);
    return layer.enabled && Boolean(tiles?.length || value);
  };
  return spots.find(shows) ?? spots[0];
}

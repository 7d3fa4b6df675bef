// Drawing the outlines of cells while painting: those under the tool, and the selected region.

import { type Matrix, mapPoint } from "../model/geometry/matrix";
import type { Edge } from "../model/geometry/outlines";
import type { Pen } from "./pen";

export interface CellMarks {
  /** From the layer, in whose coordinates the edges are, to the world. */
  readonly matrix: Matrix;
  readonly aimed: readonly Edge[];
  /** The tool cannot work there. */
  readonly refused: boolean;
  readonly region: readonly Edge[];
}

export function drawCellMarks(pen: Pen, { matrix, aimed, refused, region }: CellMarks): void {
  const { palette } = pen;
  const stroke = (edges: readonly Edge[], color: string, width: number) => {
    pen.begin(color, width);
    for (const [from, to] of edges) pen.line(mapPoint(matrix, from), mapPoint(matrix, to));
    pen.strokeWithHalo();
  };
  stroke(region, palette.accent, 2);
  stroke(aimed, refused ? palette.danger : palette.symbol, 1);
}

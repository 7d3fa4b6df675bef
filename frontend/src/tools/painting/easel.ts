// The layer that is being painted, as it stands in the world.

import type { Cells } from "../../model/document/cells";
import type { Document } from "../../model/document/document";
import { type Id, recordName } from "../../model/document/records";
import { type Box, boxContains, joined, NO_BOX, seenFrom } from "../../model/geometry/boxes";
import { Grid, type Span } from "../../model/geometry/grids";
import { invert, type Matrix, mapPoint, mapVector, type Point } from "../../model/geometry/matrix";
import { minus, plus } from "../../model/geometry/points";
import { filledSpan } from "../../model/painting/flood";
import { Lattice } from "../../model/painting/lattice";
import { editorMatrix, type Layer, layersOf } from "../../model/scene/objects";

/** Layers that agree in these have their cells in the same places. */
export const GRID_KEYS = ["grid", "cell_width", "cell_height", "hex_side", "stagger_axis", "stagger_index"];

/** Make a new one after the document has changed. */
export class Easel {
  readonly id: Id;
  readonly cells: Cells;
  readonly grid: Grid;
  readonly lattice: Lattice;
  /** From the layer to the world. */
  readonly matrix: Matrix;
  readonly #inward: Matrix | null;
  #mapSpan: Span | undefined;

  constructor(
    readonly document: Document,
    readonly layer: Layer,
  ) {
    this.id = layer.record.id;
    this.cells = document.cells(this.id);
    this.grid = new Grid(layer.props);
    this.lattice = new Lattice(layer.props);
    this.matrix = editorMatrix(layer);
    this.#inward = invert(this.matrix);
  }

  /** Why it cannot be painted. */
  get obstacle(): string | null {
    const { props, record, locked, enabled, color } = this.layer;
    const name = recordName(record);
    if (props.locked) return `The layer ${name} is locked. Unlock it to paint.`;
    if (!props.enabled) return `The layer ${name} is hidden. Show it to paint.`;
    if (locked) return "This tilemap is locked. Unlock it in Scene objects to paint.";
    if (!enabled) return "This tilemap is disabled. Enable it in Scene objects to paint.";
    if (color[3] === 0) return `The layer ${name} has no opacity, so paint would not show.`;
    return this.#inward ? null : "This tilemap is scaled to nothing.";
  }

  /** Around the filled cells of all the tilemap's layers that have this grid. */
  get mapSpan(): Span {
    const { document, layer } = this;
    this.#mapSpan ??= (layer.parent ? layersOf(document, layer.parent) : [layer])
      .filter(({ props }) => GRID_KEYS.every((key) => props[key] === layer.props[key]))
      .map(({ record }) => filledSpan(document.cells(record.id)))
      .reduce(joined, NO_BOX);
    return this.#mapSpan;
  }

  cellAt(world: Point): Point {
    return this.grid.cellAt(this.#local(world));
  }

  /** In axial coordinates, in which the middles of cells are whole. */
  axialAt(world: Point): Point {
    const { grid, lattice } = this;
    const cell = this.cellAt(world);
    const middle = grid.middle(...cell);
    const axis = (step: Point) => minus(grid.middle(...lattice.moved(cell, step)), middle);
    const toAxial = invert([...axis([1, 0]), ...axis([0, 1]), 0, 0]) as Matrix;
    return plus(lattice.axial(cell), mapVector(toAxial, minus(this.#local(world), middle)));
  }

  /** Holds every cell that reaches into an area of the world. */
  spanIn(area: Box): Span {
    const seen = seenFrom(this.matrix, area);
    return seen ? this.grid.span(seen) : NO_BOX;
  }

  hasMiddleIn(area: Box, cell: Point): boolean {
    return boxContains(area, mapPoint(this.matrix, this.grid.middle(...cell)));
  }

  #local(world: Point): Point {
    return this.#inward ? mapPoint(this.#inward, world) : [0, 0];
  }
}

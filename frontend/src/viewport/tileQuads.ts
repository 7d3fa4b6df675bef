// Turning laid tiles into the quads of a pool.

import type { Matrix } from "../model/geometry/matrix";
import { multiply } from "../model/geometry/matrix";
import type { Color } from "../model/scene/colors";
import { sourceOf } from "../model/scene/pictures";
import type { LaidTile } from "../model/scene/tileLayers";
import type { Look } from "../model/scene/tileLooks";
import type { Image, Images } from "./images";
import type { SpritePool } from "./spritePool";
import { MISSING, quadOf } from "./spriteQuads";

interface Prepared {
  readonly quad: Float64Array;
  readonly image: Image;
  /** Where the quad begins if its cell is at the layer's origin. */
  readonly x: number;
  readonly y: number;
}

/** For one layer in one frame or page. All that does not depend on the cell is worked out once for each look. */
export class TileQuads {
  /** Some image is loading, or has failed and may yet come. */
  provisional = false;
  readonly #prepared = new Map<Look, Prepared | null>();

  /** `matrix` leads from the layer to the pixels of the pool. */
  constructor(
    readonly pool: SpritePool,
    readonly images: Images,
    readonly matrix: Matrix,
    readonly color: Color,
  ) {}

  add({ look, left, top }: LaidTile): void {
    let prepared = this.#prepared.get(look);
    if (prepared === undefined) {
      prepared = this.#prepare(look);
      this.#prepared.set(look, prepared);
    }
    if (!prepared) return;
    const { matrix } = this;
    prepared.quad[4] = prepared.x + matrix[0] * left + matrix[2] * top;
    prepared.quad[5] = prepared.y + matrix[1] * left + matrix[3] * top;
    this.pool.add(prepared.quad, prepared.image);
  }

  #prepare({ tile, picture, matrix: local }: Look): Prepared | null {
    const image = this.images.file(sourceOf(picture ?? MISSING));
    const shown = image === this.images.missing ? MISSING : picture;
    if (picture && (!image || shown === MISSING)) this.provisional = true;
    if (!image || !shown) return null;
    const matrix = multiply(this.matrix, local);
    const quad = Float64Array.from(quadOf(matrix, shown, [1, 1], this.color));
    quad[15] = this.color[3] * (tile.alpha ?? 1);
    return { quad, image, x: matrix[4], y: matrix[5] };
  }
}

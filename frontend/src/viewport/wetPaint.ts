// Strokes that are still being drawn, mine and my teammates', shown in their layers without being in the document.

import type { Cells } from "../model/document/cells";
import { keyOf, type Painted } from "../model/painting/painted";
import { Watched } from "../sync/watched";

interface Coat {
  readonly cells: Cells;
  readonly painted: Map<string, Painted>;
}

export class WetPaint {
  readonly revision = new Watched(0);
  /** By whose they are. */
  readonly #coats = new Map<string, Coat>();

  /** It costs only the cells that are added. */
  add(painter: string, cells: Cells, painted: readonly Painted[]): void {
    if (this.#coats.get(painter)?.cells !== cells) this.wipe(painter);
    if (painted.length === 0) return;
    const coat = this.#coats.get(painter) ?? { cells, painted: new Map() };
    this.#coats.set(painter, coat);
    for (const one of painted) {
      coat.painted.set(keyOf(one.at), one);
      cells.cover(...one.at, one.cell);
    }
    this.revision.set(this.revision.value + 1);
  }

  count(painter: string): number {
    return this.#coats.get(painter)?.painted.size ?? 0;
  }

  wipe(painter: string): void {
    const coat = this.#coats.get(painter);
    if (!coat) return;
    this.#coats.delete(painter);
    const others = [...this.#coats.values()].filter(({ cells }) => cells === coat.cells);
    for (const [key, { at }] of coat.painted) {
      coat.cells.cover(...at, others.findLast(({ painted }) => painted.has(key))?.painted.get(key)?.cell ?? null);
    }
    this.revision.set(this.revision.value + 1);
  }
}

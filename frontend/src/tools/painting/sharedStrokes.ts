// A stroke as presence: what I tell of mine, and what I show of my teammates'.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import type { Id } from "../../model/document/records";
import { MOST_CELLS, type Painted } from "../../model/painting/painted";
import type { WetPaint } from "../../viewport/wetPaint";
import { MOST_PREVIEWED } from "./traces";

/** With a long selection beside it, a frame of presence has little room. The server takes 64 KB. */
const MOST_BYTES = 32_000;
const TALLEST_STACK = 16;

/** The last cells that fit in a frame, in runs along their rows. */
export function toldStroke(layer: Id, number: number, painted: readonly Painted[]): wire.Stroke {
  const indexes = new Map<wire.Cell, number>();
  const runs: [x: number, y: number, length: number, index: number][] = [];
  let bytes = 0;
  for (const { at, cell } of painted.slice(-MOST_PREVIEWED).reverse()) {
    const run = runs.at(-1);
    if (run && run[0] === at[0] + 1 && run[1] === at[1] && run[3] === indexes.get(cell)) {
      run[0] -= 1;
      run[2] += 1;
      continue;
    }
    bytes += `[${at},99999,999],`.length + (indexes.has(cell) ? 0 : JSON.stringify(cell).length + 1);
    if (bytes > MOST_BYTES) break;
    if (!indexes.has(cell)) indexes.set(cell, indexes.size);
    runs.push([...at, 1, indexes.get(cell) as number]);
  }
  return { layer, number, palette: [...indexes.keys()], runs: runs.reverse() };
}

export class TheirStrokes {
  readonly #shown = new Map<string, wire.Stroke>();

  constructor(readonly wet: WetPaint) {}

  /** The strokes of all others go away. */
  show(document: Document, peers: readonly wire.Peer[]): void {
    const strokes = new Map(peers.flatMap(({ id, stroke }) => (stroke ? [[id, stroke] as const] : [])));
    for (const [peer, { number }] of this.#shown) {
      if (strokes.get(peer)?.number === number) continue;
      this.wet.wipe(peer);
      this.#shown.delete(peer);
    }
    for (const [peer, stroke] of strokes) {
      if (this.#shown.get(peer) === stroke || document.get(stroke.layer)?.type !== "layer") continue;
      this.#shown.set(peer, stroke);
      if (this.wet.count(peer) < MOST_CELLS) this.wet.add(peer, document.cells(stroke.layer), cellsOf(stroke));
    }
  }
}

/** The server passes presence on without knowing the layer, so any client may have put anything in it. */
function cellsOf({ palette, runs }: wire.Stroke): Painted[] {
  const painted: Painted[] = [];
  for (const [x, y, length, index] of runs) {
    const cell = palette[index];
    if (!cell || (cell.tiles?.length ?? 0) > TALLEST_STACK) continue;
    for (let along = 0; along < length && painted.length < MOST_PREVIEWED; along += 1) {
      painted.push({ at: [x + along, y], cell });
    }
  }
  return painted;
}

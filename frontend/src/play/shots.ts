// Reading what a run's screen shows. Each binary frame is the difference from the last; docs/playing.md has the format.

import type { Id } from "../model/document/records";
import type { Matrix, Point } from "../model/geometry/matrix";
import type { Color } from "../model/scene/colors";

const FORMAT = 1;
const HEADER_BYTES = 20;

/** Of a quad: its matrix (6), texels (4), repeats (2), colour (4), the number of its source, and its key. */
export const COLUMNS = 18;
export const SOURCE = 16;
export const KEY = 17;

/** The source of a picture, or a line of text. */
export type Source = string | readonly [text: string, fontSize: number];

/** It is drawn from the page's own document, just before the quad of that index. */
export type PlainLayer = readonly [before: number, key: number, layer: Id, matrix: Matrix, color: Color];

export interface Shot {
  readonly tick: number;
  /** Nothing glides here from where it was. */
  readonly cut: boolean;
  readonly scene: Id;
  readonly size: Point;
  readonly center: Point;
  readonly background: string | null;
  readonly shader: Id | null;
  readonly layers: readonly PlainLayer[];
  /** So many quads at the end are in pixels of the screen. The others are in the world. */
  readonly overlay: number;
  readonly sources: ReadonlyMap<number, Source>;
  readonly quads: Float64Array;
}

export class UnknownFormat extends Error {}

export function readShot(last: Shot | null, bytes: ArrayBuffer): Shot {
  const data = new DataView(bytes);
  if (data.getUint8(0) !== FORMAT) throw new UnknownFormat();
  const word = (at: number) => data.getInt32(at, true);
  const text = new TextDecoder().decode(new Uint8Array(bytes, HEADER_BYTES, word(8)));
  const { sources: added = [], ...setting } = JSON.parse(text || "{}");
  const spansAt = HEADER_BYTES + word(8);
  const changesAt = spansAt + 8 * word(12);
  const valuesAt = changesAt + 8 * word(16);

  let count = 0;
  for (let at = spansAt; at < changesAt; at += 8) count += word(at + 4);
  const quads = new Float64Array(count * COLUMNS);
  for (let at = spansAt, filled = 0; at < changesAt; at += 8) {
    const [first, length] = [word(at) * COLUMNS, word(at + 4) * COLUMNS];
    if (last && first >= 0) quads.set(last.quads.subarray(first, first + length), filled);
    filled += length;
  }
  for (let at = changesAt, value = valuesAt; at < valuesAt; at += 8) {
    for (let cell = word(at) * COLUMNS, bits = word(at + 4); bits; bits >>= 1, cell += 1) {
      if (!(bits & 1)) continue;
      quads[cell] = data.getFloat64(value, true);
      value += 8;
    }
  }

  // Only those in use are kept, or a text that changes would pile up.
  const sources = new Map<number, Source>(added);
  for (let cell = SOURCE; cell < quads.length; cell += COLUMNS) {
    const number = quads[cell] as number;
    if (!sources.has(number)) sources.set(number, last?.sources.get(number) as Source);
  }
  return { ...last, ...setting, tick: data.getUint32(4, true), cut: data.getUint8(1) === 1, sources, quads };
}

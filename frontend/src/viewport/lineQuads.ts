// Putting a line of text in a pool.

import { textWidth } from "../model/scene/text";
import type { Images } from "./images";
import type { SpritePool } from "./spritePool";
import { MARGINS } from "./textLines";

const SMALLEST_TEXT = 0.25;

/** How long a line's box is, in font sizes. */
export function lineLength(text: string): number {
  return textWidth(text, 1) + 2 * MARGINS.side;
}

/** `quad` has the colour, and the matrix from the line's box to the screen. `onScreen` is the font size there. */
export function addLine(pool: SpritePool, images: Images, quad: Float64Array, text: string, onScreen: number): void {
  const line = onScreen >= SMALLEST_TEXT && images.line(text, onScreen);
  if (!line) return;
  const { image, size } = line;
  quad.set([0, 0, image.width, image.height, lineLength(text) * size, (MARGINS.above + MARGINS.below) * size], 6);
  // Between two pixels, upright text would blur.
  for (const part of [4, 5]) quad[part] = Math.round(quad[part] as number);
  pool.add(quad, image, true);
}

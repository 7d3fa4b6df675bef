// The lines of a text object, each with the box that its glyphs need.

import type { Box } from "../model/geometry/boxes";
import type { SceneObjectOf } from "../model/scene/objects";
import { layoutText, textWidth } from "../model/scene/text";

/** Room for accents and overhangs, in font sizes: beside the line, and above and below its baseline. */
export const MARGINS = { side: 1, above: 1.5, below: 0.75 };

export interface TextLine {
  readonly text: string;
  /** In the text's own coordinates. */
  readonly box: Box;
}

const laidOut = new WeakMap<object, TextLine[]>();

export function textLines(item: SceneObjectOf<"text">): TextLine[] {
  let lines = laidOut.get(item);
  if (!lines) {
    const size = item.props.font_size;
    lines = layoutText(item.props)
      .lines.filter(({ text }) => text.trim())
      .map(({ text, x, baseline }) => ({
        text,
        box: {
          left: x - MARGINS.side * size,
          top: baseline - MARGINS.above * size,
          right: x + textWidth(text, size) + MARGINS.side * size,
          bottom: baseline + MARGINS.below * size,
        },
      }));
    laidOut.set(item, lines);
  }
  return lines;
}

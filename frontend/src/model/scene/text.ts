// Text layout from the bundled font's table of advances, so that the server and the browser break the same lines.

import font from "../../../../editor/scene/font/metrics.json";
import type { DefinitionProps } from "../../generated/kinds";
import { aboutPivot, type Box } from "../geometry/boxes";

export interface Line {
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
}

/** In the text's own coordinates. Lines may reach beyond a box whose size is given, and are not clipped. */
export interface TextLayout {
  readonly box: Box;
  readonly lines: readonly Line[];
}

type Laying = "text" | "font_size" | "width" | "height" | "wrap" | "pivot" | "align" | "vertical_align";

const SHARE = { left: 0, top: 0, center: 0.5, middle: 0.5, right: 1, bottom: 1 };

const ADVANCES = new Map(
  Object.entries(font.advances).flatMap(([first, run]) =>
    run.map((advance, step) => [String.fromCodePoint(Number(first) + step), advance] as const),
  ),
);

/** Characters are set one after another, with no kerning or shaping. */
export function textWidth(text: string, fontSize: number): number {
  return (units(text) * fontSize) / font.units_per_em;
}

/** Lay out a text's values. A width or height of 0 fits the text. */
export function layoutText(props: Pick<DefinitionProps["text"], Laying>): TextLayout {
  const size = props.font_size;
  let rows = props.text.replaceAll("\t", "    ").split("\n");
  if (props.wrap && props.width) {
    const room = (props.width * font.units_per_em) / size;
    rows = rows.flatMap((row) => wrap(row, room));
  }
  const measured = rows.map((text) => ({ text, width: textWidth(text, size) }));
  const widest = measured.reduce((most, { width }) => Math.max(most, width), 0);
  const lineHeight = ((font.ascent + font.descent) * size) / font.units_per_em;
  const box = aboutPivot(props.width || widest, props.height || lineHeight * rows.length, props.pivot);
  const top = box.top + (box.bottom - box.top - lineHeight * rows.length) * SHARE[props.vertical_align];
  const baseline = top + (font.ascent * size) / font.units_per_em;
  const lines = measured.map(({ text, width }, index) => ({
    text,
    x: box.left + (box.right - box.left - width) * SHARE[props.align],
    baseline: baseline + lineHeight * index,
  }));
  return { box, lines };
}

function units(text: string): number {
  let total = 0;
  // This goes by code point, as Python does. An index would count an emoji twice.
  for (const character of text) total += ADVANCES.get(character) ?? font.missing_advance;
  return total;
}

/** Break at spaces. A word that is wider than the room gets a line of its own. */
function wrap(row: string, room: number): string[] {
  const space = units(" ");
  const lines: string[][] = [];
  let used = 0;
  for (const word of row.split(" ")) {
    const width = units(word);
    const line = lines.at(-1);
    if (line && used + space + width <= room) {
      line.push(word);
      used += space + width;
    } else {
      lines.push([word]);
      used = width;
    }
  }
  return lines.map((words) => words.join(" "));
}

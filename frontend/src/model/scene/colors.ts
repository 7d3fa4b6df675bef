// Colours as numbers.

/** From 0 to 1, not premultiplied. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

export const WHITE: Color = [1, 1, 1, 1];

/** Read a stored colour, `#rrggbb` or `#rrggbbaa`. */
export function parseColor(text: string): Color {
  const packed = Number.parseInt(text.slice(1).padEnd(8, "f"), 16);
  return [(packed >>> 24) / 255, ((packed >>> 16) & 255) / 255, ((packed >>> 8) & 255) / 255, (packed & 255) / 255];
}

export function tinted(color: Color, tint: Color, opacity = 1): Color {
  return [color[0] * tint[0], color[1] * tint[1], color[2] * tint[2], color[3] * tint[3] * opacity];
}

// Making one colour of an image transparent.

/** `key` is six hex digits. Only opaque pixels count, as in the server's previews. */
export function withoutColor(image: ImageBitmap, key: string): ImageData {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, image.width, image.height);
  const words = new DataView(pixels.data.buffer);
  const unwanted = Number.parseInt(`${key}ff`, 16);
  for (let at = 0; at < words.byteLength; at += 4) if (words.getUint32(at) === unwanted) words.setUint32(at, 0);
  return pixels;
}

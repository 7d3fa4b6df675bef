// The one framing that a comparison's two pictures share.

import { type Box, center } from "../../../model/geometry/boxes";

const [WIDTH, HEIGHT] = [456, 320];
const MOST_ZOOM = 4;

/** The query for a picture that holds all of a box, `margin` times over. Art that is enlarged keeps whole pixels. */
export function pictureFrame(box: Box, margin = 1) {
  const fitting = Math.min(WIDTH / (box.right - box.left), HEIGHT / (box.bottom - box.top)) / margin;
  const zoom = fitting >= 1 ? Math.min(Math.floor(fitting), MOST_ZOOM) : fitting;
  const [x, y] = center(box);
  const onPixel = (world: number) => Math.round(world * zoom) / zoom;
  return { x: onPixel(x - WIDTH / zoom / 2), y: onPixel(y - HEIGHT / zoom / 2), width: WIDTH, height: HEIGHT, zoom };
}

// What a quad is, and the one that a sprite is drawn as.

import { aboutPivot, type Box, fitted, seenFrom } from "../model/geometry/boxes";
import { type Matrix, multiply, type Point } from "../model/geometry/matrix";
import type { Color } from "../model/scene/colors";
import { editorMatrix, type SceneObjectOf } from "../model/scene/objects";
import type { Picture } from "../model/scene/pictures";

/** What a sprite or a tile without a picture shows: a checkerboard. */
export const MISSING: Picture = { file: "missing", x: 0, y: 0, width: 2, height: 2, color_key: null };

/**
 * A quad is 16 numbers: the matrix from the unit square to the world (6), the rectangle of its image that it shows
 * (4), how many texels it spans across and down, which is more than the rectangle has if it repeats (2), and its colour.
 */
export const QUAD = 16;

/** `copies` is how often the picture fits across and down. */
export function quadOf(matrix: Matrix, { x, y, width, height }: Picture, copies: Point, color: Color): number[] {
  return [...matrix, x, y, width, height, width * copies[0], height * copies[1], ...color];
}

/** From the unit square to where a local box lies in the world. */
export function quadMatrix(matrix: Matrix, { left, top, right, bottom }: Box): Matrix {
  return multiply(matrix, [right - left, 0, 0, bottom - top, left, top]);
}

export function isEndless({ props }: SceneObjectOf<"sprite">): boolean {
  return props.endless_x || props.endless_y;
}

/** An endless sprite is continued over `area`, the part of the world that is seen. */
export function spriteQuad(item: SceneObjectOf<"sprite">, shown: Picture, area?: Box): number[] {
  const { props, color } = item;
  const matrix = editorMatrix(item);
  let box = aboutPivot(props.width, props.height, props.pivot);
  if (shown === MISSING) return quadOf(quadMatrix(matrix, box), shown, [1, 1], color);
  if (props.fill === "fit") box = fitted(box, shown.width, shown.height);
  const [across, down] =
    props.fill === "repeat" ? [shown.width, shown.height] : [box.right - box.left, box.bottom - box.top];
  const seen = area && seenFrom(matrix, area);
  if (seen) {
    const [left, right] = props.endless_x ? continued(box.left, across, seen.left, seen.right) : [box.left, box.right];
    const [top, bottom] = props.endless_y ? continued(box.top, down, seen.top, seen.bottom) : [box.top, box.bottom];
    box = { left, top, right, bottom };
  }
  return quadOf(
    quadMatrix(matrix, box),
    shown,
    [(box.right - box.left) / across, (box.bottom - box.top) / down],
    color,
  );
}

/** The ends of the whole copies that cover what is seen. */
function continued(start: number, step: number, low: number, high: number): Point {
  return [start + Math.floor((low - start) / step) * step, start + Math.ceil((high - start) / step) * step];
}

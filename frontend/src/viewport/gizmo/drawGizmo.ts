// Drawing a gizmo's handles, corners and knob.

import { sameValue } from "../../model/document/props";
import type { Point } from "../../model/geometry/matrix";
import { boxOutline, edges, mapOutline } from "../../model/geometry/outlines";
import { distance, midpoint } from "../../model/geometry/points";
import type { Pen } from "../pen";
import { type Gizmo, type Grip, handleAt, stemOf } from "./gizmo";

/** In CSS pixels. */
const HANDLE = 3.5;
const KNOB = 4.5;
const HINT = 2;
const DASH = 3;
/** On a shorter edge, the handle in its middle would run into those at its ends. */
const SHORTEST_EDGE = 22;

/** `lit` is what the pointer is on. */
export function drawGizmo(pen: Pen, gizmo: Gizmo, lit: Grip | null): void {
  const pixel = pen.view.reach(1);
  const { foot, knob } = stemOf(gizmo, pixel);
  if (gizmo.polygon) {
    // The stem stands on this box, and would otherwise hang in the air.
    pen.begin(pen.palette.link, 1);
    pen.trace(mapOutline(gizmo.matrix, boxOutline(gizmo.box)));
    pen.context.setLineDash([DASH * pen.ratio]);
    pen.context.stroke();
    pen.context.setLineDash([]);
  }
  pen.begin(pen.palette.accent, 1);
  pen.line(foot, knob);
  pen.strokeWithHalo();
  dab(pen, knob, KNOB, null, lit?.part === "knob");

  const { box, matrix, scale, sides, polygon } = gizmo;
  const angle = Math.atan2(matrix[1], matrix[0]);
  for (const side of sides) {
    const length = side[0] === 0 ? box.right - box.left : side[1] === 0 ? box.bottom - box.top : Infinity;
    const isLit = sameValue(lit, { part: "side", side });
    const crowded = sides.length > 4 && length * scale < SHORTEST_EDGE * pixel;
    if (isLit || !crowded) dab(pen, handleAt(gizmo, side), HANDLE, angle, isLit);
  }
  if (!polygon) return;
  const outline = mapOutline(matrix, polygon.outline);
  for (const edge of edges(outline)) {
    if (distance(...edge) >= SHORTEST_EDGE * pixel) dab(pen, midpoint(...edge), HINT, null, false);
  }
  outline.points.forEach((corner, index) => {
    dab(pen, corner, HANDLE, null, sameValue(lit, { part: "corner", index }));
  });
  if (lit?.part === "outline") dab(pen, lit.at, HANDLE, null, true);
}

/** A square at an angle, or for null a disc. */
function dab(pen: Pen, at: Point, cssRadius: number, angle: number | null, lit: boolean): void {
  const { context, palette } = pen;
  const radius = Math.floor(cssRadius * pen.ratio) + (angle === null ? 0.5 : 0);
  pen.begin(lit ? palette.symbol : palette.accent, 1);
  context.save();
  context.translate(...pen.onScreen(at));
  context.rotate(angle ?? 0);
  if (angle === null) context.arc(0, 0, radius, 0, 2 * Math.PI);
  else context.rect(-radius, -radius, 2 * radius, 2 * radius);
  context.restore();
  pen.strokeWithHalo();
  context.fillStyle = lit ? palette.accent : palette.symbol;
  context.fill();
  context.stroke();
}

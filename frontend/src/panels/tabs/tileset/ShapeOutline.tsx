// One collision shape of a tile, as SVG.

import type { Geometry } from "./shapes";

/** A point's mark, in the tile's pixels. */
const DOT = 0.75;

export function ShapeOutline({ shape, className }: { shape: Geometry; className: string }) {
  const { width, height } = shape;
  const shared = { className, transform: frameOf(shape) };
  switch (shape.shape) {
    case "box":
      return <rect {...shared} width={width} height={height} />;
    case "ellipse":
      return <ellipse {...shared} cx={width / 2} cy={height / 2} rx={width / 2} ry={height / 2} />;
    case "polygon":
      return <polygon {...shared} points={shape.points.join(" ")} />;
    case "polyline":
      return <polyline {...shared} points={shape.points.join(" ")} />;
    case "point":
      return <circle {...shared} r={DOT} />;
  }
}

export function frameOf({ x, y, rotation }: Geometry): string {
  return `translate(${x} ${y}) rotate(${rotation})`;
}

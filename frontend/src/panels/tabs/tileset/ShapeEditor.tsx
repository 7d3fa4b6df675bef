// One tile, large, with the tools to draw and change its collision shapes.

import { Circle, MousePointer2, Pentagon, Square, Trash2 } from "lucide-react";
import { type PointerEvent, useRef, useState } from "react";
import { sameValue } from "../../../model/document/props";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { minus } from "../../../model/geometry/points";
import { Tilesets } from "../../../model/scene/pictures";
import { newId } from "../../../sync/ids";
import { useWorkbench } from "../../workbench";
import { arrowKeys, runKey } from "../AssetTab";
import { Checker, Grip, Handles, PictureIn } from "../sheet/drawings";
import { type Gesture, type Press, useGesture } from "../sheet/gestures";
import { spanned } from "../sheet/rectangles";
import { frameOf, ShapeOutline } from "./ShapeOutline";
import {
  dragged,
  type Geometry,
  hasSize,
  middles,
  NO_GEOMETRY,
  onTile,
  type Shape,
  shapesOf,
  withoutCorner,
} from "./shapes";
import type { LaidOut } from "./tileLayout";

/** In CSS pixels: the longest side of the tile, and the room around it for handles. */
const [SIDE, MARGIN] = [160, 10];
/** In CSS pixels: the radius of the dot in the middle of an edge. */
const DOT = 3;

const TOOLS = [
  { tool: "select", Icon: MousePointer2, label: "Select shapes", advice: "" },
  { tool: "box", Icon: Square, label: "Draw a box", advice: "Drag over the tile." },
  { tool: "ellipse", Icon: Circle, label: "Draw an ellipse", advice: "Drag over the tile." },
  { tool: "polygon", Icon: Pentagon, label: "Draw a polygon", advice: "Click each corner, then the first again." },
] as const;

type Tool = (typeof TOOLS)[number]["tool"];

export function ShapeEditor({ tileset, tile }: { tileset: Id; tile: LaidOut }) {
  const { editor } = useWorkbench();
  const [tool, setTool] = useState<Tool>("select");
  const [chosenId, choose] = useState<Id | null>(null);
  /** The shape as a drag has it, or one that is being drawn. */
  const [draft, setDraft] = useState<Shape | null>(null);
  /** The corners under the last two presses. The pointer is captured, so a double click cannot tell what it is on. */
  const pressedCorners = useRef<(number | null)[]>([]);
  const picture = new Tilesets(editor.document).picture(tileset, tile.number);
  const stored = shapesOf(editor.document, editor.document.tile(tileset, tile.number)?.id);
  const shapes = [...new Map([...stored, ...(draft ? [draft] : [])].map((shape) => [shape.id, shape])).values()];
  const chosen = shapes.find(({ id }) => id === chosenId);
  const corners = tool === "polygon" ? (draft?.points ?? []) : [];
  const exact = SIDE / Math.max(tile.width, tile.height);
  const scale = Math.floor(exact) || exact;
  const box = { x: 0, y: 0, width: tile.width, height: tile.height };

  const switchTool = (next: Tool) => {
    setTool(next);
    setDraft(null);
  };
  const create = (props: Partial<Geometry>) => {
    const id = newId();
    void editor.run({ type: "create_shape", tileset, tile: tile.number, props, new_id: id });
    switchTool("select");
    choose(id);
  };
  const change = (shape: Shape, grip: number | null, by: Point) =>
    void editor.run({ type: "set", ids: [shape.id], props: dragged(shape, grip, by, tile) });
  const closePolygon = () => corners.length > 2 && create({ shape: "polygon", points: corners });
  const remove = () => void (chosen && editor.run({ type: "delete", ids: [chosen.id] }));
  const removeCorner = () => {
    const [first, corner = null] = pressedCorners.current;
    if (!chosen || corner === null || corner !== first) return;
    const points = withoutCorner(chosen, corner);
    const title = chosen.shape === "polygon" ? "A polygon needs three corners" : "A polyline needs two corners";
    if (points) void editor.run({ type: "set", ids: [chosen.id], props: { points } });
    else editor.notices.tell({ tone: "info", title });
  };

  const begin = ({ at, grip }: Press, { target, button }: PointerEvent): Gesture | undefined => {
    if (button !== 0 || !editor.canEdit) return undefined;
    const isOutline = tool === "select" && chosen !== undefined && !hasSize(chosen) && grip !== null;
    const isCorner = isOutline && grip < chosen.points.length;
    pressedCorners.current = [pressedCorners.current.at(-1) ?? null, isCorner ? grip : null];
    if (tool === "polygon") {
      const corner = onTile(at, tile);
      if (grip === 0 || [corners[0], corners.at(-1)].some((end) => sameValue(end, corner))) closePolygon();
      else setDraft({ ...NO_GEOMETRY, id: "", shape: "polyline", points: [...corners, corner] });
      return undefined;
    }
    if (tool !== "select") {
      const drawn = (to: Point) => ({ shape: tool, ...spanned(at, to, tile) });
      return {
        move: (to) => setDraft({ ...NO_GEOMETRY, id: "", ...drawn(to) }),
        drop: (to) => create(drawn(to)),
        end: () => setDraft(null),
      };
    }
    const pressed = (target as Element).closest("[data-shape]")?.getAttribute("data-shape");
    const shape = grip === null ? shapes.find(({ id }) => id === pressed) : chosen;
    choose(shape?.id ?? null);
    return (
      shape && {
        move: (to) => setDraft({ ...shape, ...dragged(shape, grip, minus(to, at), tile) }),
        drop: (to) => change(shape, grip, minus(to, at)),
        click: () => isOutline && !isCorner && change(shape, grip, [0, 0]),
        end: () => setDraft(null),
      }
    );
  };
  const gesture = useGesture(({ currentTarget, clientX, clientY }) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [(clientX - left - MARGIN) / scale, (clientY - top - MARGIN) / scale];
  }, begin);
  const keys = {
    ...arrowKeys((dx, dy) => chosen && change(chosen, null, [dx, dy])),
    Delete: remove,
    Backspace: remove,
    Enter: closePolygon,
    Escape: () => (tool === "select" ? choose(null) : switchTool("select")),
  };
  const gripped = tool === "select" ? chosen : draft?.shape === "polyline" ? draft : undefined;
  const advice = TOOLS.find((one) => one.tool === tool)?.advice;
  const hasCorners = chosen?.shape === "polygon" || chosen?.shape === "polyline";
  const hint = hasCorners
    ? "Drag a dot to add a corner. Double-click a corner to remove it."
    : shapes.length === 0 && "Without shapes, a solid tile fills its cell.";

  return (
    <section aria-label="Shapes">
      <h3 className="line">
        <span className="grow">Shapes</span>
        {TOOLS.map(({ Icon, label, ...one }) => (
          <button
            key={label}
            type="button"
            className="icon"
            aria-label={label}
            title={label}
            aria-pressed={one.tool === tool}
            disabled={!editor.canEdit}
            onClick={() => switchTool(one.tool)}
          >
            <Icon />
          </button>
        ))}
        <button
          type="button"
          className="icon"
          aria-label="Delete the shape"
          title="Delete the shape"
          disabled={!chosen}
          onClick={remove}
        >
          <Trash2 />
        </button>
      </h3>
      <div
        className="sheet tile-canvas"
        role="application"
        aria-label="Tile"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        data-tool={tool}
        {...gesture}
        onDoubleClick={removeCorner}
        onKeyDown={(event) => {
          gesture.onKeyDown(event);
          runKey(keys, event);
        }}
      >
        <svg width={tile.width * scale + 2 * MARGIN} height={tile.height * scale + 2 * MARGIN} aria-hidden>
          <g transform={`translate(${MARGIN} ${MARGIN}) scale(${scale})`}>
            <Checker box={box} pixel={1 / scale} />
            {picture && <PictureIn picture={picture} box={box} />}
            {shapes.map((shape) => (
              <g key={shape.id} data-shape={shape.id}>
                <ShapeOutline shape={shape} className={shape === chosen ? "chosen" : "solid"} />
              </g>
            ))}
            {gripped && <Grips shape={gripped} adds={tool === "select"} pixel={1 / scale} />}
          </g>
        </svg>
      </div>
      <p className="muted">{advice || hint}</p>
    </section>
  );
}

/** A turned box or ellipse, which only an import makes, has no handles. */
function Grips({ shape, adds, pixel }: { shape: Geometry; adds: boolean; pixel: number }) {
  if (hasSize(shape)) return shape.rotation === 0 && <Handles box={shape} pixel={pixel} />;
  const grips = shape.points.map((at, index) => ({ at, index }));
  const dots = (adds ? middles(shape) : []).map((at, edge) => ({ at, index: grips.length + edge }));
  return (
    <g transform={frameOf(shape)}>
      {dots.map(({ at: [x, y], index }) => (
        <circle key={index} className="grip" data-grip={index} cx={x} cy={y} r={DOT * pixel} cursor="copy" />
      ))}
      {grips.map((grip) => (
        <Grip key={grip.index} {...grip} pixel={pixel} cursor="pointer" />
      ))}
    </g>
  );
}

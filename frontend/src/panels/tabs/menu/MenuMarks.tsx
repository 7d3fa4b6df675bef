// Over a menu: the areas of its buttons, the arrows to their neighbours, and the handles of the selection.

import { useId } from "react";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { useWorkbench } from "../../workbench";
import { Handles } from "../sheet/drawings";
import { HANDLES, pathOf } from "../sheet/rectangles";
import { arrowPath, beside } from "./directions";
import { type Button, type Item, neighboursOf, WAYS, type Way } from "./items";

/** In CSS pixels. */
const [DOT, DOT_DISTANCE] = [4.5, 14];

/** An arrow that is being dragged out of the selected button. */
export interface Pulled {
  readonly way: Way;
  readonly to: Point;
}

interface Props {
  items: readonly Item[];
  selection: readonly Id[];
  /** False for a menu that takes only touches. */
  linked: boolean;
  pulled: Pulled | null;
  pixel: number;
}

/** The grips of the dots from which arrows are pulled follow those of the handles. */
export function wayOfGrip(grip: number | null): Way | undefined {
  return WAYS[(grip ?? 0) - HANDLES.length];
}

export function MenuMarks({ items, selection, linked, pulled, pixel }: Props) {
  const { canEdit } = useWorkbench().editor;
  const head = useId();
  const buttons = items.filter((item) => item.kind === "button");
  const chosen = items.filter(({ id }) => selection.includes(id));
  const only = chosen.length === 1 && canEdit ? chosen[0] : undefined;
  const arrow = (key: string, path: string, look: string) => (
    <path key={key} className={`arrow ${look}`} d={path} markerEnd={`url(#${head})`} />
  );
  // Those that stand in for a hidden neighbour would make a thicket, so only the selection shows them.
  const arrowsOf = (button: Button, way: Way) =>
    neighboursOf(button, way, buttons)
      .slice(0, chosen.includes(button) ? undefined : 1)
      .map((other, rank) =>
        arrow(
          `${button.id} ${way} ${other.id}`,
          arrowPath(button, way, other, pixel, rank),
          rank > 0 ? "own spare" : chosen.includes(button) ? "own" : "",
        ),
      );
  return (
    <>
      <marker
        id={head}
        viewBox="0 0 8 8"
        refX={8}
        refY={4}
        markerWidth={8 * pixel}
        markerHeight={8 * pixel}
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <polygon points="0,0 8,4 0,8" fill="context-stroke" />
      </marker>
      <path className="area" d={pathOf(buttons)} />
      <path className="chosen" d={pathOf(chosen)} cursor={canEdit ? "move" : undefined} />
      {linked && buttons.flatMap((button) => WAYS.flatMap((way) => arrowsOf(button, way)))}
      {only && pulled && arrow("pulled", `M${beside(only, pulled.way)}L${pulled.to}`, "own")}
      {only && <Handles box={only} pixel={pixel} />}
      {only?.kind === "button" &&
        linked &&
        WAYS.map((way, index) => {
          const [cx, cy] = beside(only, way, DOT_DISTANCE * pixel);
          return (
            <circle key={way} className="link-dot" data-grip={HANDLES.length + index} cx={cx} cy={cy} r={DOT * pixel}>
              <title>{`Drag to the button that ${way} leads to`}</title>
            </circle>
          );
        })}
    </>
  );
}

// A menu as it looks when it has just been loaded, with its hidden buttons faint.

import { MENU_LOOK } from "../../../generated/constants";
import type { Picture } from "../../../model/scene/pictures";
import { layoutText, textWidth } from "../../../model/scene/text";
import { useWorkbench } from "../../workbench";
import { PictureIn } from "../sheet/drawings";
import { pathOf, type Rectangle, rectangleOf } from "../sheet/rectangles";
import { type Button, type Item, type Layout, pictureOf, startingFocus } from "./items";

/** `items` are the layout's, as a drag has them. */
export function MenuPicture({ layout, items }: { layout: Layout; items: readonly Item[] }) {
  const focus = startingFocus(layout)?.id;
  return items.map((item) =>
    item.kind === "button" ? (
      <g key={item.id} opacity={item.props.visible ? 1 : 0.3}>
        <Face button={item} layout={layout} focused={item.id === focus} />
        <Label button={item} />
      </g>
    ) : (
      <Shown key={item.id} picture={item.shown} box={item} />
    ),
  );
}

function Face({ button, layout, focused }: { button: Button; layout: Layout; focused: boolean }) {
  const shown = pictureOf(useWorkbench().editor.document, button, "up");
  const { x, y, width, height, props } = button;
  if (shown === undefined) {
    const rim = Math.min(MENU_LOOK.edge_width, width / 2, height / 2);
    const inside = { x: x + rim, y: y + rim, width: width - 2 * rim, height: height - 2 * rim };
    return (
      <>
        <rect {...rectangleOf(button)} fill={focused ? MENU_LOOK.edge_focused : MENU_LOOK.edge} />
        <rect {...inside} fill={props.disabled ? MENU_LOOK.plate_disabled : MENU_LOOK.plate} />
      </>
    );
  }
  const { window, props: menu } = layout;
  const corner = { x: x + props.up_offset[0] * window.width, y: y + props.up_offset[1] * window.height };
  const box = shown ? { ...corner, width: shown.width * menu.zoom, height: shown.height * menu.zoom } : button;
  return (
    <g className={props.disabled ? "greyed" : undefined}>
      <Shown picture={shown} box={box} />
    </g>
  );
}

function Label({ button: { x, y, width, height, props } }: { button: Button }) {
  const rows = props.label.split("\n");
  const widest = Math.max(...rows.map((row) => textWidth(row, 1)));
  const size = Math.min((height * MENU_LOOK.label_height) / rows.length, (width * MENU_LOOK.label_width) / widest);
  if (!(size > 0) || !props.label) return null;
  const fitted = {
    width: 0,
    height: 0,
    wrap: false,
    pivot: [0.5, 0.5],
    align: "center",
    vertical_align: "top",
  } as const;
  const { lines } = layoutText({ ...fitted, text: props.label, font_size: size });
  return (
    <text
      className="button-label"
      transform={`translate(${x + width / 2} ${y + height / 2})`}
      fontSize={size}
      fill={props.disabled ? MENU_LOOK.greyed : MENU_LOOK.label}
    >
      {lines.map((line) => (
        <tspan key={line.baseline} x={line.x} y={line.baseline}>
          {line.text}
        </tspan>
      ))}
    </text>
  );
}

function Shown({ picture, box }: { picture: Picture | null; box: Rectangle }) {
  const { x, y } = box;
  if (picture) return <PictureIn picture={picture} box={{ ...box, x: Math.round(x), y: Math.round(y) }} />;
  const [width, height] = [box.width / 2, box.height / 2];
  return (
    <>
      <rect className="missing-dark" {...rectangleOf(box)} />
      <path
        className="missing-pink"
        d={pathOf([
          { x, y, width, height },
          { x: x + width, y: y + height, width, height },
        ])}
      />
    </>
  );
}

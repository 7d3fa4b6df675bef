// The actions that change how the view shows the scene.

import { has, type SnapElement, toggled } from "../../model/scene/snapContext";
import { stepped } from "../../viewport/zoom";
import type { ViewPopoverName } from "../workbench";
import type { Action, Layout } from "./action";
import { hasObjects, hasScene } from "./conditions";

export const VIEW_ACTIONS = {
  fit: { label: "Fit", keys: ["F", "Shift+1"], when: hasScene, run: ({ editor }) => editor.fit() },
  frameSelection: {
    label: "Zoom to selection",
    keys: ["Shift+2"],
    when: (bench) => bench.tabs.showsObjects && hasObjects(bench),
    run: ({ editor }) => editor.frameSelection(),
  },
  zoomIn: zoom("Zoom in", ["+", "=", "Mod+=", "Mod++"], (now) => stepped(now, 1)),
  zoomOut: zoom("Zoom out", ["-", "Mod+-"], (now) => stepped(now, -1)),
  actualSize: zoom("Zoom to 100%", ["Shift+0"], () => 1),
  showGrid: {
    label: "Always show the grid",
    keys: ["G"],
    checked: ({ editor }) => editor.snapping.settings.value.alwaysShowsGrid,
    run: ({ editor: { snapping } }) => snapping.change({ alwaysShowsGrid: !snapping.settings.value.alwaysShowsGrid }),
  },
  snapToGrid: element("Snap to the grid", ["Shift+G"], "absolute_grid"),
  snapBySteps: element("Move by grid steps", ["Shift+I"], "increment"),
  snapToVertices: element("Snap to vertices", ["Shift+V"], "vertex"),
  snapToSurfaces: element("Snap to surfaces", ["Shift+U"], "surface"),
  snapTurns: rounding("Snap turns", ["Shift+R"], "snap_rotation"),
  snapScales: rounding("Snap scales", ["Shift+S"], "snap_scale"),
  snapSettings: popover("Snap settings…", "snapping"),
  eye: popover("Symbols, names and shapes…", "eye"),
} satisfies Record<string, Action>;

type Name = keyof typeof VIEW_ACTIONS;

/** Under the zoom in a view's header. */
export const ZOOM_MENU: Layout<Name> = ["zoomIn", "zoomOut", "actualSize", "fit", "frameSelection"];

export const SNAP_TOGGLES = [
  "snapToGrid",
  "snapBySteps",
  "snapToVertices",
  "snapToSurfaces",
  "snapTurns",
  "snapScales",
] as const satisfies Layout<Name>;

/** These stand in the menu bar, under their keys here. */
export const VIEW_MENUS: Record<string, Layout<Name>> = {
  View: [...ZOOM_MENU, "-", "eye", "showGrid", { label: "Snapping", layout: [...SNAP_TOGGLES, "-", "snapSettings"] }],
};

function popover(label: string, name: ViewPopoverName): Action {
  return {
    label,
    when: (bench) => bench.tabs.showsObjects && hasScene(bench),
    run: (bench) => bench.popoverWanted.emit(name),
  };
}

function element(label: string, keys: readonly string[], which: SnapElement): Action {
  return {
    label,
    keys,
    checked: ({ editor }) => has(editor.snapping.context, which),
    run: ({ editor: { snapping } }) => snapping.set(toggled(snapping.context, which, !has(snapping.context, which))),
  };
}

function rounding(label: string, keys: readonly string[], key: "snap_rotation" | "snap_scale"): Action {
  return {
    label,
    keys,
    checked: ({ editor }) => editor.snapping.context[key],
    run: ({ editor: { snapping } }) => snapping.set({ [key]: !snapping.context[key] }),
  };
}

function zoom(label: string, keys: readonly string[], next: (now: number) => number): Action {
  return {
    label,
    keys,
    repeats: true,
    when: hasScene,
    run: ({ editor }) => editor.moveView((view) => view.zoomTo(next(view.zoom))),
  };
}

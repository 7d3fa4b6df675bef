// The actions that change how the view shows the scene.

import { stepped } from "../../viewport/zoom";
import type { Action, Layout } from "./action";
import { hasScene } from "./conditions";

export const VIEW_ACTIONS = {
  fit: { label: "Fit", keys: ["F", "Shift+1"], when: hasScene, run: ({ editor }) => editor.fit() },
  zoomIn: zoom("Zoom in", ["+", "=", "Mod+=", "Mod++"], (now) => stepped(now, 1)),
  zoomOut: zoom("Zoom out", ["-", "Mod+-"], (now) => stepped(now, -1)),
  actualSize: zoom("Zoom to 100%", ["Shift+0"], () => 1),
} satisfies Record<string, Action>;

type Name = keyof typeof VIEW_ACTIONS;

/** Under the zoom in a view's header. */
export const ZOOM_MENU: Layout<Name> = ["zoomIn", "zoomOut", "actualSize", "fit"];

/** These stand in the menu bar, under their keys here. */
export const VIEW_MENUS: Record<string, Layout<Name>> = { View: ZOOM_MENU };

function zoom(label: string, keys: readonly string[], next: (now: number) => number): Action {
  return {
    label,
    keys,
    repeats: true,
    when: hasScene,
    run: ({ editor }) => editor.moveView((view) => view.zoomTo(next(view.zoom))),
  };
}

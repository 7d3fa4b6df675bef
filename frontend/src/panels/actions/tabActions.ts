// The actions that open things in tabs.

import type { Id } from "../../model/document/records";
import type { Workbench } from "../workbench";
import type { Action, Layout } from "./action";

export const TAB_ACTIONS = {
  open: {
    label: "Open",
    when: (bench) => openable(bench) !== null,
    run: (bench) => openAsset(bench, openable(bench) as Id),
  },
} satisfies Record<string, Action>;

/** These stand in the menu bar, under their keys here. One that is there already, such as Project, is added to. */
export const TAB_MENUS: Record<string, Layout<keyof typeof TAB_ACTIONS>> = { Object: ["open"] };

/** Open an asset of any kind for editing, as a double click on it does. */
export function openAsset({ editor }: Workbench, asset: Id): void {
  editor.open(asset);
  editor.selectAsset(asset);
}

/** The scene or container that is selected, or that the one selected object is a placement of. */
function openable({ editor }: Workbench): Id | null {
  const [first, second] = editor.selected;
  const asset = editor.document.get(editor.asset.value ?? (second ? null : first?.record.asset));
  return asset?.kind === "scene" || asset?.kind === "container" ? asset.id : null;
}

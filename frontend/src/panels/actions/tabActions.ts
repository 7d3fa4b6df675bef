// The actions that open, change and close tabs, and those about the window as a whole.

import { createElement } from "react";
import type { Id } from "../../model/document/records";
import { stepped } from "../../viewport/zoom";
import { SettingsDialog } from "../settings/SettingsDialog";
import type { TabId, Zoomable } from "../tabs/tabs";
import type { Workbench } from "../workbench";
import type { Action, Layout } from "./action";
import { VIEW_ACTIONS } from "./viewActions";

export const TAB_ACTIONS = {
  open: {
    label: "Open",
    when: (bench) => openable(bench) !== null,
    run: (bench) => openAsset(bench, openable(bench) as Id),
  },
  sceneTab: fixedTab("Scene tab", "Alt+1", "scene"),
  gameTab: fixedTab("Game tab", "Alt+2", "game"),
  containerTab: fixedTab("Container tab", "Alt+3", "container"),
  nextTab: neighbour("Next tab", "Alt+PageDown", 1),
  previousTab: neighbour("Previous tab", "Alt+PageUp", -1),
  closeTab: {
    label: "Close tab",
    keys: ["Alt+Q"],
    when: ({ tabs }) => tabs.assets.value.includes(tabs.active.value),
    run: ({ tabs }) => tabs.close(tabs.active.value),
  },
  resetLayout: { label: "Reset layout", run: ({ layoutReset }) => layoutReset.emit() },
  projectSettings: {
    label: "Project settings…",
    keys: ["Mod+,"],
    run: ({ dialog }) => dialog.set(createElement(SettingsDialog)),
  },

  fit: inVisibleTab(VIEW_ACTIONS.fit, (shown) => shown.fit()),
  frameSelection: {
    ...VIEW_ACTIONS.frameSelection,
    when: (bench) => bench.tabs.showsObjects && VIEW_ACTIONS.frameSelection.when(bench),
  },
  zoomIn: inVisibleTab(VIEW_ACTIONS.zoomIn, ({ view }) => view.zoomTo(stepped(view.zoom, 1))),
  zoomOut: inVisibleTab(VIEW_ACTIONS.zoomOut, ({ view }) => view.zoomTo(stepped(view.zoom, -1))),
  actualSize: inVisibleTab(VIEW_ACTIONS.actualSize, ({ view }) => view.zoomTo(1)),
} satisfies Record<string, Action>;

/** These stand in the menu bar, under their keys here. One that is there already, such as Project, is added to. */
export const TAB_MENUS: Record<string, Layout<keyof typeof TAB_ACTIONS>> = {
  Project: ["projectSettings"],
  Object: ["open"],
  Window: ["sceneTab", "gameTab", "containerTab", "-", "nextTab", "previousTab", "closeTab", "-", "resetLayout"],
};

/** Open an asset of any kind for editing, as a double click on it does. A tilemap has its panel. */
export function openAsset({ editor, tabs, showsTilemap }: Workbench, asset: Id): void {
  if (editor.document.get(asset)?.kind === "tilemap") {
    showsTilemap.set(true);
    if (!tabs.showsObjects) tabs.show("scene");
  }
  tabs.open(asset);
  editor.selectAsset(asset);
}

/** The asset with a tab or panel that is selected, or that the one selected object is a placement of. */
function openable({ editor, tabs }: Workbench): Id | null {
  const [first, second] = editor.selected;
  const asset = editor.asset.value ?? (second ? null : first?.record.asset);
  return asset && (editor.document.get(asset)?.kind === "tilemap" || tabs.canOpen(asset)) ? asset : null;
}

function fixedTab(label: string, key: string, tab: TabId): Action {
  return { label, keys: [key], run: ({ tabs }) => tabs.show(tab) };
}

function neighbour(label: string, key: string, by: number): Action {
  const run = ({ tabs }: Workbench) => {
    const { all } = tabs;
    tabs.show(all.at((all.indexOf(tabs.active.value) + by) % all.length) as TabId);
  };
  return { label, keys: [key], run };
}

/** An action of the scene's view, which an asset's tab takes over. The Game tab goes by the game scale alone. */
function inVisibleTab(action: Action, run: (shown: Zoomable) => void): Action {
  return {
    ...action,
    when: (bench) => (bench.tabs.showsObjects ? (action.when?.(bench) ?? true) : bench.tabs.zoomable !== null),
    run: (bench) => (bench.tabs.zoomable ? run(bench.tabs.zoomable) : action.run(bench)),
  };
}

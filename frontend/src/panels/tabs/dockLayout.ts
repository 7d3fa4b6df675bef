// Where the panels stand and how large they are: at first, and as this browser last had them.

import type { DockviewApi, SerializedDockview } from "dockview-react";
import { recall, remember } from "./remembered";

const TITLES = {
  tabs: "Scene",
  assets: "Assets",
  objects: "Scene objects",
  inspector: "Inspector",
  history: "History",
  comments: "Comments",
};

export type PanelName = keyof typeof TITLES;

export function restoreLayout(api: DockviewApi): void {
  if (!load(api, recall("layout"))) resetLayout(api);
  api.onDidLayoutChange(() => isWhole(api) && remember("layout", api.toJSON()));
}

export function resetLayout(api: DockviewApi): void {
  const add = (id: PanelName, direction?: "left" | "right" | "below" | "within", referencePanel: PanelName = "tabs") =>
    api.addPanel({
      id,
      component: id,
      title: TITLES[id],
      minimumWidth: 160,
      position: direction && { direction, referencePanel },
    });
  api.clear();
  const tabs = add("tabs");
  const assets = add("assets", "left");
  const inspector = add("inspector", "right");
  add("objects", "below", "assets");
  const history = add("history", "below", "inspector");
  add("comments", "within", "history");
  history.api.setActive();
  assets.api.setSize({ width: Math.min(250, api.width / 4) });
  // With less than 250 pixels, the names of History's pages are cut short.
  inspector.api.setSize({ width: Math.min(310, Math.max(250, api.width / 4), api.width * 0.3) });
  history.api.setSize({ height: Math.round(api.height * 0.46) });
  // The middle has its own strip of tabs, so a panel that was dropped into it could never be seen or taken out.
  tabs.group.header.hidden = true;
  tabs.group.locked = true;
  tabs.api.setActive();
}

/** Only the panels of the present document. It is not remembered, since the browser may also be a member's. */
export function guestLayout(api: DockviewApi): void {
  const shown: string[] = ["tabs", "assets", "objects", "inspector"] satisfies PanelName[];
  resetLayout(api);
  for (const panel of api.panels) if (!shown.includes(panel.id)) api.removePanel(panel);
}

/** False for a layout that is damaged, or that comes from a version with other panels. */
function load(api: DockviewApi, stored: unknown): boolean {
  const layout = stored as SerializedDockview | null;
  if (String(Object.keys(layout?.panels ?? {}).sort()) !== String(Object.keys(TITLES).sort())) return false;
  try {
    api.fromJSON(layout as SerializedDockview);
    return isWhole(api);
  } catch {
    return false;
  }
}

function isWhole(api: DockviewApi): boolean {
  return Object.keys(TITLES).every((id) => api.getPanel(id));
}

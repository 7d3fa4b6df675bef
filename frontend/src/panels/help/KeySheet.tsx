// The sheet of keys: every action that has one, by menu, and what keys do to the pointer and in lists.

import "./help.css";
import { Dialog } from "../../ui/Dialog";
import { shortcutLabel } from "../../ui/shortcuts";
import { useWorkbench } from "../workbench";
import { catalog } from "./catalog";

type Line = readonly [label: string, shortcuts: readonly string[]];

const BEYOND_MENUS: Record<string, readonly Line[]> = {
  "In the view": [
    ["Pan", ["Space+drag", "Middle drag"]],
    ["Zoom", ["Wheel"]],
    ["Add to the selection", ["Shift+click"]],
    ["Select a container's content", ["Double-click"]],
    ["Keep to one axis", ["Shift+drag"]],
    ["Cancel a drag", ["Escape"]],
  ],
  "While painting": [
    ["Pick a tile or a stamp", ["Right click", "Right drag"]],
    ["Line from the last stroke", ["Shift+click"]],
    ["Terrain on whole tiles", ["Mod+drag"]],
    ["Fill the whole region", ["Shift+click"]],
    ["Copy the region", ["Mod+drag"]],
    ["Put the tool away", ["Escape"]],
  ],
  "In a graph": [
    ["Connect", ["Drag a port"]],
    ["Move the selected nodes", ["ArrowLeft", "ArrowRight"]],
    ["Open the menu", ["Shift+F10"]],
  ],
  "In a number's field": [
    ["Step up or down", ["ArrowUp", "ArrowDown"]],
    ["Slide", ["Drag its label"]],
    ["Ten times as far", ["Shift"]],
  ],
  "In a list": [
    ["Previous or next row", ["ArrowUp", "ArrowDown"]],
    ["Fold or unfold", ["ArrowLeft", "ArrowRight"]],
    ["Open the asset", ["Enter"]],
    ["Select a range", ["Shift+click"]],
    ["Add or remove a row", ["Mod+click"]],
  ],
};

export function KeySheet() {
  const bench = useWorkbench();
  const sections = new Map<string, readonly Line[]>();
  for (const { path, label, shortcuts } of catalog(bench)) {
    const title = path.at(-1) as string;
    if (shortcuts.length === 0) continue;
    sections.set(title, [...(sections.get(title) ?? []), [label.replace("…", ""), shortcuts.slice(0, 2)]]);
  }
  return (
    <Dialog title="Keys" wide onClose={bench.closeDialog}>
      <div className="key-sheet">
        {[...sections, ...Object.entries(BEYOND_MENUS)].map(([title, lines]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {lines.map(([label, shortcuts]) => (
                <div key={label} className="line">
                  <dt className="grow">{label}</dt>
                  {shortcuts.map((shortcut) => (
                    <dd key={shortcut}>
                      <kbd>{shortcutLabel(shortcut)}</kbd>
                    </dd>
                  ))}
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

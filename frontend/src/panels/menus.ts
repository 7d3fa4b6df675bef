// Which actions stand in which menu.

import { KINDS } from "../generated/kinds";
import type { Entries, MenuEntry, MenuItem } from "../ui/Menu";
import { shortcutLabel } from "../ui/shortcuts";
import { ACTIONS, type Action, type ActionName, isEnabled, perform } from "./actions";
import { createAsset } from "./edits";
import type { Workbench } from "./workbench";

type Layout = readonly (ActionName | "-" | Exclude<MenuEntry, string>)[];

/** The kinds that the view shows and the inspector edits in full. Textures come from uploads. */
const CREATED = ["scene", "container", "sprite", "text", "collider", "camera"] as const;

export function barMenus(bench: Workbench): Record<string, Entries> {
  const nudges: Layout = ["left", "right", "up", "down", "-", "farLeft", "farRight", "farUp", "farDown"];
  return {
    Project: () =>
      entries(bench, [
        { label: "New asset", entries: newAssetMenu(bench) },
        ...(["upload", "importLevels", "importFolder", "exportScene"] as const),
        ...(["-", "preview", "share", "renameProject", "-", "projects"] as const),
      ]),
    Edit: () => entries(bench, ["undo", "redo", "-", "duplicate", "rename", "delete", "-", "selectAll", "deselect"]),
    Object: () =>
      entries(bench, [
        ...([
          "addEmpty",
          "-",
          "createContainer",
          "open",
          "-",
          "group",
          "renameGroup",
          "ungroup",
          "leaveGroup",
        ] as const),
        ...(["-", "unparent", "front", "forward", "backward", "back"] as const),
        { label: "Nudge", entries: entries(bench, nudges) },
      ]),
    View: () => [...zoomMenu(bench), ...entries(bench, ["-", "expandAll", "collapseAll"])],
  };
}

export function zoomMenu(bench: Workbench): MenuEntry[] {
  return entries(bench, ["zoomIn", "zoomOut", "actualSize", "fit"]);
}

export function newAssetMenu(bench: Workbench): MenuEntry[] {
  const disabled = !bench.editor.canEdit;
  return CREATED.map((kind) => ({ label: `${KINDS[kind].label}…`, disabled, run: () => createAsset(bench, kind) }));
}

export function assetMenu(bench: Workbench): MenuEntry[] {
  const general: Layout = [
    { label: "New asset", entries: newAssetMenu(bench) },
    "upload",
    "importLevels",
    "importFolder",
  ];
  if (!bench.editor.asset.value) return entries(bench, general);
  return entries(bench, [...ifEnabled(bench, ["open"]), "duplicate", "rename", "delete", "-", ...general]);
}

/** For the selection, the same in the view as in its row. */
export function objectMenu(bench: Workbench, extra: Layout): MenuEntry[] {
  if (bench.editor.selection.value.length === 0) return entries(bench, ["addEmpty", "selectAll", "-", ...extra]);
  return entries(bench, [
    ...ifEnabled(bench, ["open"]),
    ...(["duplicate", "rename", "delete", "-", "front", "back", "unparent", "-", "createContainer", "group"] as const),
    ...ifEnabled(bench, ["renameGroup", "ungroup", "leaveGroup"]),
    ...(["-", "addEmpty", ...extra] as const),
  ]);
}

export function itemOf(bench: Workbench, name: ActionName): MenuItem {
  const action: Action = ACTIONS[name];
  const [key] = action.keys ?? [];
  const keys = key && shortcutLabel(key);
  return { label: action.label, keys, disabled: !isEnabled(bench, action), run: () => perform(bench, action) };
}

function entries(bench: Workbench, layout: Layout): MenuEntry[] {
  return layout.map((part) => (part === "-" ? "separator" : typeof part === "string" ? itemOf(bench, part) : part));
}

function ifEnabled(bench: Workbench, names: readonly ActionName[]): ActionName[] {
  return names.filter((name) => isEnabled(bench, ACTIONS[name]));
}

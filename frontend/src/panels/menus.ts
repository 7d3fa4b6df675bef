// Which actions stand in which menu.

import { KINDS } from "../generated/kinds";
import type { Entries, MenuEntry, MenuItem } from "../ui/Menu";
import { shortcutLabel } from "../ui/shortcuts";
import { ACTIONS, type ActionName } from "./actions";
import { type Action, isEnabled, type Layout, perform } from "./actions/action";
import { TAB_MENUS } from "./actions/tabActions";
import { VIEW_MENUS, ZOOM_MENU } from "./actions/viewActions";
import { createAsset } from "./edits";
import type { Workbench } from "./workbench";

type Parts = readonly (Layout<ActionName>[number] | Exclude<MenuEntry, string>)[];

const NUDGES: Layout<ActionName> = ["left", "right", "up", "down", "-", "farLeft", "farRight", "farUp", "farDown"];

/** The kinds that the view shows and the inspector edits in full. Textures come from uploads. */
const CREATED = ["scene", "container", "sprite", "text", "collider", "camera"] as const;

export function barMenus(bench: Workbench): Record<string, Entries> {
  const sources = (): Record<string, Parts>[] => [
    {
      Project: [
        { label: "New asset", entries: newAssetMenu(bench) },
        ...(["upload", "importLevels", "importFolder", "exportScene"] as const),
        ...(["-", "preview", "share", "renameProject"] as const),
      ],
      Edit: ["undo", "redo", "-", "duplicate", "rename", "delete", "-", "selectAll", "deselect"],
      Object: [
        ...(["addEmpty", "-", "createContainer", "-", "group", "renameGroup", "ungroup", "leaveGroup"] as const),
        ...(["-", "unparent", "front", "forward", "backward", "back"] as const),
        { label: "Nudge", layout: NUDGES },
      ],
    },
    VIEW_MENUS,
    TAB_MENUS,
    { Project: ["projects"], View: ["expandAll", "collapseAll"] },
  ];
  const joined = (title: string) =>
    sources()
      .flatMap((source): Parts => (source[title] ? ["-", ...source[title]] : []))
      .slice(1);
  return Object.fromEntries(
    sources()
      .flatMap(Object.keys)
      .map((title) => [title, () => entries(bench, joined(title))]),
  );
}

export function zoomMenu(bench: Workbench): MenuEntry[] {
  return entries(bench, ZOOM_MENU);
}

export function newAssetMenu(bench: Workbench): MenuEntry[] {
  const disabled = !bench.editor.canEdit;
  return CREATED.map((kind) => ({ label: `${KINDS[kind].label}…`, disabled, run: () => createAsset(bench, kind) }));
}

export function assetMenu(bench: Workbench): MenuEntry[] {
  const general: Parts = [
    { label: "New asset", entries: newAssetMenu(bench) },
    "upload",
    "importLevels",
    "importFolder",
  ];
  if (!bench.editor.asset.value) return entries(bench, general);
  return entries(bench, [...ifEnabled(bench, ["open"]), "duplicate", "rename", "delete", "-", ...general]);
}

/** For the selection, the same in the view as in its row. */
export function objectMenu(bench: Workbench, extra: Parts): MenuEntry[] {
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
  return {
    label: action.label,
    keys,
    checked: action.checked?.(bench),
    disabled: !isEnabled(bench, action),
    run: () => perform(bench, action),
  };
}

export function entries(bench: Workbench, layout: Parts): MenuEntry[] {
  return layout.map((part) => {
    if (typeof part === "string") return part === "-" ? "separator" : itemOf(bench, part);
    return "layout" in part ? { label: part.label, entries: entries(bench, part.layout) } : part;
  });
}

function ifEnabled(bench: Workbench, names: readonly ActionName[]): ActionName[] {
  return names.filter((name) => isEnabled(bench, ACTIONS[name]));
}

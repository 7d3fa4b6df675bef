// Which actions stand in which menu.

import { KINDS } from "../generated/kinds";
import type { Id } from "../model/document/records";
import type { Entries, MenuEntry, MenuItem } from "../ui/Menu";
import { shortcutLabel } from "../ui/shortcuts";
import { ACTIONS, type ActionName } from "./actions";
import { type Action, isEnabled, type Layout, perform } from "./actions/action";
import { ALIGN_MENU, NUDGE_MENU, ORDER_MENU } from "./actions/arrangeActions";
import { COMMENT_MENUS } from "./actions/commentActions";
import { HISTORY_MENUS } from "./actions/historyActions";
import { PAINT_MENUS } from "./actions/paintActions";
import { PLAY_MENUS } from "./actions/playActions";
import { TAB_MENUS } from "./actions/tabActions";
import { VIEW_MENUS, ZOOM_MENU } from "./actions/viewActions";
import { CREATED } from "./assets/creation";
import { createAsset, rename } from "./edits";
import type { Workbench } from "./workbench";

export type Parts = readonly (Layout<ActionName>[number] | Exclude<MenuEntry, string>)[];

/** What stands under each title of the menu bar. */
export function barLayouts(bench: Workbench): Record<string, Parts> {
  const sources: Record<string, Parts>[] = [
    {
      Project: [
        { label: "New asset", entries: newAssetMenu(bench) },
        ...(["upload", "replaceImage", "-", "importLevels", "importFolder", "exportScene"] as const),
        ...(["-", "updateFromFolder", "updateFromFiles", "downloadAll", "keepFolder"] as const),
        ...(["-", "preview", "share", "team", "renameProject"] as const),
        ...(["-", "audit", "benchmarks", "duplicateProject", "downloadArchive"] as const),
      ],
      Edit: [
        ...(["undo", "redo", "-", "cut", "copy", "paste", "duplicate"] as const),
        ...(["-", "rename", "delete", "-", "selectAll", "deselect"] as const),
      ],
      Object: [
        ...(["addEmpty", "addNode", "addCollider", "fitToSprite", "createContainer", "unparent"] as const),
        ...(["-", "group", "renameGroup", "ungroup", "leaveGroup", "-", "enabled", "locked", "-"] as const),
        { label: "Order", layout: ORDER_MENU },
        { label: "Align", layout: ALIGN_MENU },
        { label: "Nudge", layout: NUDGE_MENU },
      ],
    },
    bench.guest ? {} : PAINT_MENUS,
    VIEW_MENUS,
    COMMENT_MENUS,
    bench.guest ? {} : HISTORY_MENUS,
    bench.guest ? {} : PLAY_MENUS,
    bench.guest ? {} : { Game: ["record"] },
    TAB_MENUS,
    { Project: ["projects"], View: ["expandAll", "collapseAll"], Help: ["palette", "keySheet"] },
  ];
  const joined = (title: string) =>
    sources.flatMap((source): Parts => (source[title] ? ["-", ...source[title]] : [])).slice(1);
  return Object.fromEntries(sources.flatMap(Object.keys).map((title) => [title, joined(title)]));
}

export function barMenus(bench: Workbench): Record<string, Entries> {
  const titles = Object.keys(barLayouts(bench));
  return Object.fromEntries(titles.map((title) => [title, () => entries(bench, barLayouts(bench)[title] ?? [])]));
}

export function zoomMenu(bench: Workbench): MenuEntry[] {
  return entries(bench, ZOOM_MENU);
}

export function newAssetMenu(bench: Workbench): MenuEntry[] {
  const disabled = !bench.editor.canEdit;
  return CREATED.flatMap((kinds): MenuEntry[] => [
    "separator",
    ...kinds.map((kind) => ({ label: `${KINDS[kind].label}…`, disabled, run: () => createAsset(bench, kind) })),
  ]).slice(1);
}

export function assetMenu(bench: Workbench): MenuEntry[] {
  const general: Parts = [
    { label: "New asset", entries: newAssetMenu(bench) },
    "upload",
    "importLevels",
    "importFolder",
  ];
  if (!bench.editor.asset.value) return entries(bench, general);
  return entries(bench, [
    ...ifEnabled(bench, ["open", "replaceImage"]),
    "duplicate",
    "rename",
    "delete",
    ...ifEnabled(bench, ["showHistory"]),
    "-",
    ...general,
  ]);
}

/** For the selection, the same in the view as in its row. */
export function objectMenu(bench: Workbench, extra: Parts = []): MenuEntry[] {
  const { length } = bench.editor.selection.value;
  if (length === 0) return entries(bench, ["paste"]);
  return entries(bench, [
    ...ifEnabled(bench, ["open"]),
    ...(["cut", "copy", "paste", "duplicate", "rename", "delete", "-", "front", "back"] as const),
    { label: "Order", layout: ORDER_MENU.filter((name) => name !== "front" && name !== "back") },
    ...(length > 1 ? [{ label: "Align", layout: ALIGN_MENU }] : []),
    ...(["-", "unparent", "createContainer", "group"] as const),
    ...ifEnabled(bench, ["leaveGroup", "addCollider", "fitToSprite", "addComment"]),
    ...historyParts(bench),
    ...extra,
  ]);
}

export function rowMenu(bench: Workbench): MenuEntry[] {
  if (bench.editor.selection.value.length > 0) return objectMenu(bench, ["-", "expandAll", "collapseAll"]);
  return [...entries(bench, ["paste", "-"]), ...treeMenu(bench)];
}

export function treeMenu(bench: Workbench): MenuEntry[] {
  return entries(bench, ["addEmpty", "selectAll", "sortByY", "-", "expandAll", "collapseAll"]);
}

export function groupMenu(bench: Workbench, group: Id): MenuEntry[] {
  const { editor } = bench;
  const own = (name: ActionName, run: () => unknown) => ({ ...itemOf(bench, name), disabled: !editor.canEdit, run });
  return entries(bench, [
    { label: "Select members", run: () => editor.select(editor.document.members(group).map(({ id }) => id)) },
    own("rename", () => rename(bench, [group])),
    own("ungroup", () => editor.run({ type: "ungroup", group })),
    own("sortByY", () => editor.run({ type: "sort_by_y", parent: group })),
    ...(["-", "cut", "copy", "paste", "duplicate", "delete", "-", "front", "back"] as const),
    ...(["-", "expandAll", "collapseAll"] as const),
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

function historyParts(bench: Workbench): Parts {
  const onTiles = bench.editor.selected.some(({ kind }) => kind === "tilemap");
  const names = ifEnabled(bench, ["showHistory", "blame", ...(onTiles ? (["blameCells"] as const) : [])]);
  return names.length > 0 ? ["-", ...names] : [];
}

function ifEnabled(bench: Workbench, names: readonly ActionName[]): ActionName[] {
  return names.filter((name) => isEnabled(bench, ACTIONS[name]));
}

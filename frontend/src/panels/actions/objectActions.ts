// The actions on the selected objects and their tree.

import type { Id } from "../../model/document/records";
import { place } from "../../tools/placing";
import * as edits from "../edits";
import { foldableIds } from "../objects/rows";
import type { Action } from "./action";
import { command } from "./commandAction";
import { all, hasGroup, hasObjects, hasOwnObjects, hasScene, sharedGroup } from "./conditions";

export const OBJECT_ACTIONS = {
  addEmpty: {
    label: "Add empty",
    keys: ["Shift+A"],
    edits: true,
    when: hasScene,
    run: ({ editor }) => place(editor, null, [editor.view.viewpoint.value.x, editor.view.viewpoint.value.y]),
  },
  createContainer: {
    label: "Create container…",
    keys: ["Mod+Alt+K"],
    edits: true,
    when: hasOwnObjects,
    run: edits.createContainer,
  },
  group: {
    label: "Group…",
    keys: ["Mod+G"],
    edits: true,
    when: (bench) => all(bench, (item) => !item.parent),
    run: edits.groupSelected,
  },
  renameGroup: {
    label: "Rename group…",
    edits: true,
    when: hasGroup,
    run: (bench) => edits.rename(bench, [sharedGroup(bench) as Id]),
  },
  ungroup: command("Ungroup", ["Mod+Shift+G"], hasGroup, (_, bench) => ({
    type: "ungroup",
    group: sharedGroup(bench) as Id,
  })),
  leaveGroup: command(
    "Remove from group",
    [],
    (bench) => all(bench, (item) => !item.parent && !!item.record.place.group),
    (ids) => ({ type: "leave_group", ids }),
  ),
  unparent: command(
    "Unparent",
    ["Shift+P"],
    (bench) => hasOwnObjects(bench) && !all(bench, (item) => item.parent === null),
    (_, { editor }) => ({
      type: "reparent",
      ids: editor.selected.flatMap(({ id, parent }) => (parent ? id : [])),
      parent: null,
    }),
  ),
  addCollider: {
    label: "Add collider",
    keys: ["Shift+C"],
    edits: true,
    when: (bench) => hasOwnObjects(bench) && all(bench, ({ kind }) => kind !== "collider"),
    run: edits.addColliders,
  },
  fitToSprite: command(
    "Fit to sprite",
    ["Alt+Shift+F"],
    (bench) => all(bench, ({ kind, parent }) => kind === "collider" && parent?.kind === "sprite"),
    (ids) => ({ type: "fit_to_sprite", ids }),
  ),
  enabled: toggle("Enabled", "Mod+Shift+H", "enabled"),
  locked: toggle("Locked", "Mod+Shift+L", "locked"),
  expandAll: {
    label: "Expand all",
    when: hasScene,
    run: ({ editor, unfolded }) => unfolded.set(foldableIds(editor.stage.scene?.objects ?? [])),
  },
  collapseAll: { label: "Collapse all", when: hasScene, run: ({ unfolded }) => unfolded.set(new Set()) },
} satisfies Record<string, Action>;

function toggle(label: string, shortcut: string, key: "enabled" | "locked"): Action {
  const checked: Action["checked"] = (bench) => all(bench, ({ props }) => props[key]);
  const set = command(label, [shortcut], hasObjects, (ids, bench) => ({
    type: "set",
    ids,
    props: { [key]: !checked(bench) },
  }));
  return { ...set, checked };
}

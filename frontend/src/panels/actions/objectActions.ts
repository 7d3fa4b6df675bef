// The actions on the selected objects and their tree.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import { place } from "../../tools/placing";
import * as edits from "../edits";
import { foldableIds } from "../objects/rows";
import type { Workbench } from "../workbench";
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
    run: (bench) => {
      const group = bench.editor.document.require(sharedGroup(bench) as Id);
      edits.rename(bench, [group.id], String(group.props.name));
    },
  },
  ungroup: command("Ungroup", ["Mod+Shift+G"], hasGroup, (_, bench) => ({
    type: "ungroup",
    group: sharedGroup(bench) as Id,
  })),
  leaveGroup: command("Remove from group", [], hasGroup, (ids) => ({ type: "leave_group", ids })),
  unparent: command(
    "Unparent",
    ["Shift+P"],
    (bench) => hasOwnObjects(bench) && all(bench, (item) => item.parent !== null),
    (ids) => ({ type: "reparent", ids, parent: null }),
  ),
  front: restack("Bring to front", "]", "front"),
  forward: restack("Bring forward", "Mod+]", "forward"),
  backward: restack("Send backward", "Mod+[", "backward"),
  back: restack("Send to back", "[", "back"),
  left: nudge("Left", "ArrowLeft", [-1, 0]),
  right: nudge("Right", "ArrowRight", [1, 0]),
  up: nudge("Up", "ArrowUp", [0, -1]),
  down: nudge("Down", "ArrowDown", [0, 1]),
  farLeft: nudge("Left by 10", "Shift+ArrowLeft", [-10, 0]),
  farRight: nudge("Right by 10", "Shift+ArrowRight", [10, 0]),
  farUp: nudge("Up by 10", "Shift+ArrowUp", [0, -10]),
  farDown: nudge("Down by 10", "Shift+ArrowDown", [0, 10]),
  expandAll: {
    label: "Expand all",
    when: hasScene,
    run: ({ editor, unfolded }) => unfolded.set(foldableIds(editor.stage.scene?.objects ?? [])),
  },
  collapseAll: { label: "Collapse all", when: hasScene, run: ({ unfolded }) => unfolded.set(new Set()) },
} satisfies Record<string, Action>;

function restack(label: string, key: string, to: wire.Restack["to"]): Action {
  return command(label, [key], hasOwnObjects, (ids) => ({ type: "restack", ids, to }));
}

function nudge(label: string, key: string, by: Point): Action {
  const run = ({ toolbox }: Workbench) => toolbox.handle({ type: "arrow", by });
  return { label, keys: [key], edits: true, held: true, when: hasObjects, run };
}

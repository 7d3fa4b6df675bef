// The actions that order, align and nudge the selected objects.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import type { SceneObject } from "../../model/scene/objects";
import { zIndex } from "../../model/scene/tree";
import { restackCommand } from "../objects/restacking";
import { ZIndexDialog } from "../objects/ZIndexDialog";
import type { Workbench } from "../workbench";
import type { Action, Layout } from "./action";
import { command } from "./commandAction";
import { hasObjects, hasOwnObjects, wholeGroup } from "./conditions";

export const ARRANGE_ACTIONS = {
  front: restack("Bring to front", "]", "front"),
  forward: restack("Bring forward", "Mod+]", "forward"),
  backward: restack("Send backward", "Mod+[", "backward"),
  back: restack("Send to back", "[", "back"),
  setZIndex: {
    label: "Set z-index…",
    keys: ["Alt+Z"],
    edits: true,
    when: hasOwnObjects,
    run: ({ dialog, editor }) => {
      const initial = zIndex(editor.document, (editor.selected[0] as SceneObject).record);
      dialog.set(<ZIndexDialog ids={editor.selection.value} initial={initial} />);
    },
  },
  sortByY: command(
    "Sort children by Y",
    ["Alt+Y"],
    (bench) => sortable(bench) !== null,
    (_, bench) => ({ type: "sort_by_y", parent: sortable(bench) as Id }),
  ),
  alignLeft: align("Align left", "Alt+A", "left"),
  alignCenter: align("Align centres", "Alt+H", "center"),
  alignRight: align("Align right", "Alt+D", "right"),
  alignTop: align("Align top", "Alt+W", "top"),
  alignMiddle: align("Align middles", "Alt+V", "middle"),
  alignBottom: align("Align bottom", "Alt+S", "bottom"),
  distributeX: distribute("Distribute across", "Alt+Shift+H", "x"),
  distributeY: distribute("Distribute down", "Alt+Shift+V", "y"),
  left: nudge("Left", "ArrowLeft", [-1, 0]),
  right: nudge("Right", "ArrowRight", [1, 0]),
  up: nudge("Up", "ArrowUp", [0, -1]),
  down: nudge("Down", "ArrowDown", [0, 1]),
  farLeft: nudge("Left by 10", "Shift+ArrowLeft", [-10, 0]),
  farRight: nudge("Right by 10", "Shift+ArrowRight", [10, 0]),
  farUp: nudge("Up by 10", "Shift+ArrowUp", [0, -10]),
  farDown: nudge("Down by 10", "Shift+ArrowDown", [0, 10]),
} satisfies Record<string, Action>;

type Menu = Layout<keyof typeof ARRANGE_ACTIONS>;

export const ORDER_MENU: Menu = ["front", "forward", "backward", "back", "-", "setZIndex", "sortByY"];
export const ALIGN_MENU: Menu = [
  ...(["alignLeft", "alignCenter", "alignRight", "-", "alignTop", "alignMiddle", "alignBottom"] as const),
  ...(["-", "distributeX", "distributeY"] as const),
];
export const NUDGE_MENU: Menu = ["left", "right", "up", "down", "-", "farLeft", "farRight", "farUp", "farDown"];

/** The one selected parent or group or, with nothing selected, the scene. */
function sortable(bench: Workbench): Id | null {
  const { document, owner, selection } = bench.editor;
  const [first, second] = selection.value;
  if (!first) return owner.value;
  if (second) return wholeGroup(bench);
  return document.entries(first).length > 1 ? first : null;
}

function restack(label: string, key: string, to: wire.Restack["to"]): Action {
  return command(label, [key], hasOwnObjects, (ids, bench) => restackCommand(bench.editor.document, ids, to));
}

function atLeast(count: number) {
  return ({ editor }: Workbench) => editor.selection.value.length >= count;
}

function align(label: string, key: string, edge: wire.Align["edge"]): Action {
  return command(label, [key], atLeast(2), (ids) => ({ type: "align", ids, edge }));
}

function distribute(label: string, key: string, axis: wire.Distribute["axis"]): Action {
  return command(label, [key], atLeast(3), (ids) => ({ type: "distribute", ids, axis }));
}

function nudge(label: string, key: string, by: Point): Action {
  const run = ({ toolbox }: Workbench) => toolbox.handle({ type: "arrow", by });
  return { label, keys: [key], edits: true, held: true, when: hasObjects, run };
}

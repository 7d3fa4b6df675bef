// The one table of what a person can ask for. Menus, buttons and keys all go by it.

import type * as wire from "../generated/wire";
import type { Id } from "../model/document/records";
import type { Point } from "../model/geometry/matrix";
import type { SceneObject } from "../model/scene/objects";
import { place } from "../tools/placing";
import { chooseFiles, chooseFolder, chooseImages } from "../ui/chooseFiles";
import { navigate } from "../ui/Link";
import { stepped } from "../viewport/zoom";
import { uploadImages } from "./assets/uploads";
import * as edits from "./edits";
import { ExportDialog } from "./levels/ExportDialog";
import { importLevels } from "./levels/importing";
import { foldableIds } from "./objects/rows";
import { PreviewDialog } from "./top/PreviewDialog";
import { RenameProjectDialog } from "./top/RenameProjectDialog";
import { ShareDialog } from "./top/ShareDialog";
import type { Workbench } from "./workbench";

export interface Action {
  readonly label: string;
  /** Menus show the first. */
  readonly keys?: readonly string[];
  /** It changes the project, so a viewer cannot. */
  readonly edits?: boolean;
  /** It goes on while its key is down, and ends on release. */
  readonly held?: boolean;
  when?(bench: Workbench): boolean;
  run(bench: Workbench): void;
}

const hasScene = ({ editor }: Workbench) => editor.owner.value !== null;
const hasObjects = ({ editor }: Workbench) => editor.selection.value.length > 0;
const hasAsset = ({ editor }: Workbench) => editor.asset.value !== null;
/** The content of a placed container can be restructured only in the container. */
const hasOwnObjects = (bench: Workbench) => all(bench, ({ id }) => !id.includes("/"));
const hasOwn = (bench: Workbench) => hasAsset(bench) || hasOwnObjects(bench);
const hasGroup = (bench: Workbench) => sharedGroup(bench) !== null;

export const ACTIONS = {
  upload: {
    label: "Upload images…",
    keys: ["Mod+U"],
    edits: true,
    run: (bench) => chooseImages(true, (files) => void uploadImages(bench, files)),
  },
  importLevels: {
    label: "Import levels…",
    keys: ["Mod+I"],
    edits: true,
    run: (bench) => chooseFiles((files) => void importLevels(bench, files)),
  },
  importFolder: {
    label: "Import a folder…",
    edits: true,
    run: (bench) => chooseFolder((files) => void importLevels(bench, files)),
  },
  exportScene: {
    label: "Export scene…",
    keys: ["Mod+E"],
    when: hasScene,
    run: ({ dialog, editor }) => dialog.set(<ExportDialog scene={editor.document.require(editor.owner.value as Id)} />),
  },
  preview: {
    label: "Server preview…",
    keys: ["P"],
    when: hasScene,
    run: ({ dialog }) => dialog.set(<PreviewDialog />),
  },
  share: { label: "Share…", run: ({ dialog }) => dialog.set(<ShareDialog />) },
  renameProject: {
    label: "Rename project…",
    when: ({ live }) => live.status.value.role === "owner",
    run: ({ dialog }) => dialog.set(<RenameProjectDialog />),
  },
  projects: { label: "All projects", run: () => navigate("/") },

  undo: command(
    "Undo",
    ["Mod+Z"],
    ({ live }) => live.status.value.canUndo,
    () => ({ type: "undo" }),
  ),
  redo: command(
    "Redo",
    ["Mod+Shift+Z", "Mod+Y"],
    ({ live }) => live.status.value.canRedo,
    () => ({ type: "redo" }),
  ),
  duplicate: { label: "Duplicate", keys: ["Mod+D"], edits: true, when: hasOwn, run: edits.duplicateSelected },
  rename: {
    label: "Rename…",
    keys: ["F2"],
    edits: true,
    when: (bench) => hasAsset(bench) || hasObjects(bench),
    run: edits.renameSelected,
  },
  delete: { label: "Delete", keys: ["Delete", "Backspace"], edits: true, when: hasOwn, run: edits.deleteSelected },
  selectAll: {
    label: "Select all",
    keys: ["Mod+A"],
    when: hasScene,
    run: ({ editor }) =>
      editor.select(editor.stage.scene?.objects.flatMap((item) => (item.parent || item.locked ? [] : item.id)) ?? []),
  },
  deselect: {
    label: "Select none",
    keys: ["Escape"],
    when: (bench) => hasAsset(bench) || hasObjects(bench),
    run: ({ editor }) => editor.select([]),
  },

  addEmpty: {
    label: "Add empty",
    keys: ["Shift+A"],
    edits: true,
    when: hasScene,
    run: ({ editor }) => place(editor, null, [editor.view.viewpoint.value.x, editor.view.viewpoint.value.y]),
  },
  open: {
    label: "Open",
    when: (bench) => openable(bench) !== null,
    run: (bench) => bench.editor.open(openable(bench) as Id),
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

  fit: { label: "Fit", keys: ["F", "Shift+1"], when: hasScene, run: ({ editor }) => editor.fit() },
  zoomIn: zoom("Zoom in", ["+", "=", "Mod+=", "Mod++"], (now) => stepped(now, 1)),
  zoomOut: zoom("Zoom out", ["-", "Mod+-"], (now) => stepped(now, -1)),
  actualSize: zoom("Zoom to 100%", ["Shift+0"], () => 1),
  expandAll: {
    label: "Expand all",
    when: hasScene,
    run: ({ editor, unfolded }) => unfolded.set(foldableIds(editor.stage.scene?.objects ?? [])),
  },
  collapseAll: { label: "Collapse all", when: hasScene, run: ({ unfolded }) => unfolded.set(new Set()) },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export function isEnabled(bench: Workbench, action: Action): boolean {
  return (!action.edits || bench.editor.canEdit) && (action.when?.(bench) ?? true);
}

/** Carry an action out once, as a menu or a button does. */
export function perform(bench: Workbench, action: Action): void {
  if (!isEnabled(bench, action)) return;
  action.run(bench);
  if (action.held) bench.toolbox.handle({ type: "arrowUp" });
}

function command(
  label: string,
  keys: readonly string[],
  when: (bench: Workbench) => boolean,
  make: (ids: readonly Id[], bench: Workbench) => wire.Command,
): Action {
  return {
    label,
    keys,
    edits: true,
    when,
    run: (bench) => bench.editor.run(make(bench.editor.selection.value, bench)),
  };
}

function restack(label: string, key: string, to: wire.Restack["to"]): Action {
  return command(label, [key], hasOwnObjects, (ids) => ({ type: "restack", ids, to }));
}

function nudge(label: string, key: string, by: Point): Action {
  const run = ({ toolbox }: Workbench) => toolbox.handle({ type: "arrow", by });
  return { label, keys: [key], edits: true, held: true, when: hasObjects, run };
}

function zoom(label: string, keys: readonly string[], next: (now: number) => number): Action {
  return { label, keys, when: hasScene, run: ({ editor }) => editor.moveView((view) => view.zoomTo(next(view.zoom))) };
}

function all({ editor }: Workbench, test: (item: SceneObject) => boolean): boolean {
  const { selected } = editor;
  return selected.length > 0 && selected.every(test);
}

function sharedGroup(bench: Workbench): Id | null {
  const group = bench.editor.selected[0]?.record.place.group;
  return group && all(bench, (item) => !item.parent && item.record.place.group === group) ? group : null;
}

/** The scene or container that is selected, or that the one selected object is a placement of. */
function openable({ editor }: Workbench): Id | null {
  const [first, second] = editor.selected;
  const asset = editor.document.get(editor.asset.value ?? (second ? null : first?.record.asset));
  return asset?.kind === "scene" || asset?.kind === "container" ? asset.id : null;
}

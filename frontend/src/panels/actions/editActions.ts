// The actions that apply to objects and assets alike.

import { canPaste, copy, paste } from "../clipboard/copying";
import * as edits from "../edits";
import type { Action } from "./action";
import { command } from "./commandAction";
import { hasAsset, hasObjects, hasOwn, hasOwnObjects, hasScene } from "./conditions";

export const EDIT_ACTIONS = {
  undo: {
    ...command(
      "Undo",
      ["Mod+Z"],
      ({ live }) => live.status.value.canUndo,
      () => ({ type: "undo" }),
    ),
    repeats: true,
  },
  redo: {
    ...command(
      "Redo",
      ["Mod+Shift+Z", "Mod+Y"],
      ({ live }) => live.status.value.canRedo,
      () => ({ type: "redo" }),
    ),
    repeats: true,
  },
  cut: {
    label: "Cut",
    keys: ["Mod+X"],
    edits: true,
    when: hasOwnObjects,
    run: (bench) => {
      copy(bench);
      edits.deleteSelected(bench);
    },
  },
  copy: { label: "Copy", keys: ["Mod+C"], yields: true, when: hasObjects, run: copy },
  paste: { label: "Paste", keys: ["Mod+V"], edits: true, yields: true, when: canPaste, run: paste },
  duplicate: {
    label: "Duplicate",
    keys: ["Mod+D"],
    edits: true,
    when: (bench) =>
      hasOwnObjects(bench) ||
      (hasAsset(bench) && bench.editor.assets.value.every((id) => bench.editor.document.get(id)?.type === "asset")),
    run: edits.duplicateSelected,
  },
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
} satisfies Record<string, Action>;

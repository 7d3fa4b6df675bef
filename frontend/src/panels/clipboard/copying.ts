// The editor's own clipboard. It holds one project's ids, so it lives and ends with that project's workbench.

import type * as wire from "../../generated/wire";
import { copyObjects } from "../../model/scene/clipboard";
import { runAndSelect } from "../edits";
import type { Workbench } from "../workbench";
import { pointerInWorld } from "./viewPointer";

const COPIED = new WeakMap<Workbench, wire.Clipboard>();

export function copy(bench: Workbench): void {
  COPIED.set(bench, copyObjects(bench.editor.document, bench.editor.selection.value));
}

export function canPaste(bench: Workbench): boolean {
  return COPIED.has(bench) && bench.editor.owner.value !== null && bench.tabs.showsObjects;
}

export function paste(bench: Workbench): void {
  const { owner, selection, snapping, view } = bench.editor;
  const clipboard = COPIED.get(bench);
  if (!clipboard || !owner.value) return;
  const at = pointerInWorld(view);
  const aim = at && { at, snap: snapping.context, zoom: view.zoom };
  void runAndSelect(bench, { type: "paste", into: owner.value, clipboard, selected: selection.value, ...aim });
}

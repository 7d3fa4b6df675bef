// The editor's own clipboard. It holds one project's ids, so it lives and ends with that project's workbench.

import type * as wire from "../../generated/wire";
import { copyObjects } from "../../model/scene/clipboard";
import { runAndSelect } from "../edits";
import type { Workbench } from "../workbench";
import { pointerInWorld } from "./viewPointer";

/** Objects, or nodes of a graph. Copying the one forgets the other. */
const COPIED = new WeakMap<Workbench, { objects?: wire.Clipboard; nodes?: wire.NodeClipboard }>();

export function copy(bench: Workbench): void {
  COPIED.set(bench, { objects: copyObjects(bench.editor.document, bench.editor.selection.value) });
}

export function holdNodes(bench: Workbench, nodes: wire.NodeClipboard): void {
  COPIED.set(bench, { nodes });
}

export function heldNodes(bench: Workbench): wire.NodeClipboard | undefined {
  return COPIED.get(bench)?.nodes;
}

export function canPaste(bench: Workbench): boolean {
  return COPIED.get(bench)?.objects !== undefined && bench.editor.owner.value !== null && bench.tabs.showsObjects;
}

export function paste(bench: Workbench): void {
  const { owner, selection, snapping, view } = bench.editor;
  const clipboard = COPIED.get(bench)?.objects;
  if (!clipboard || !owner.value) return;
  const at = pointerInWorld(view);
  const aim = at && { at, snap: snapping.context, zoom: view.zoom };
  void runAndSelect(bench, { type: "paste", into: owner.value, clipboard, selected: selection.value, ...aim });
}

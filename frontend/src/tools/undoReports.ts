// After my undo or redo: selecting what it changed, and saying what it left or did out of sight.

import { type Change, changedId } from "../model/document/changes";
import { splitContentKey } from "../model/document/keys";
import { type Id, recordName } from "../model/document/records";
import { find, topmost } from "../model/scene/objects";
import type { Accepted } from "../sync/liveProject";
import type { Editor } from "./editor";

/** A graph has a tab of its own, and any asset's tab hides the editor's view. */
interface AssetTabs {
  readonly active: { readonly value: string };
  open(asset: Id): void;
}

export function reportUndo(editor: Editor, tabs: AssetTabs, { event, skipped }: Accepted): void {
  if (skipped.length > 0) {
    const step = event?.type === "revert" ? "revert" : event?.step === "redo" ? "redo" : "undo";
    const title = event?.changes.length === 0 ? `The ${step} was skipped` : `Part of the ${step} was skipped`;
    editor.notices.tell({ tone: "warning", title, details: skipped.map((skip) => skip.message) });
  }
  if (event?.step !== "undo" && event?.step !== "redo") return;
  const elsewhere = event.owners.flatMap((id) => editor.document.get(id) ?? [])[0];
  const seen = editor.document.get(tabs.active.value) ? tabs.active.value : editor.owner.value;
  // A tileset's or a sprite's own edit may reach into scenes too.
  if (!elsewhere || [...event.owners, ...event.changes.map(changedId)].includes(seen ?? "")) {
    selectChanged(editor, event.changes);
    return;
  }
  const show = () => {
    tabs.open(elsewhere.id);
    selectChanged(editor, event.changes);
  };
  editor.notices.tell({
    tone: "info",
    title: `${event.step === "undo" ? "Undone" : "Redone"} in ${recordName(elsewhere)}`,
    details: [event.label.replace(/^(Undo|Redo): /, "")],
    offer: { label: "Show", run: show },
  });
}

function selectChanged(editor: Editor, changes: readonly Change[]): void {
  // The answer may come late, and must not swap what the pointer holds.
  if (editor.drag.value) return;
  const { document } = editor;
  const ids = [...new Set(changes.map(targetOf))];
  const objects = topmost(ids.flatMap((id) => find(document, id) ?? []));
  const asset = ids.findLast((id) => document.get(id)?.type === "asset");
  if (objects.length > 0) editor.select(objects.map(({ id }) => id));
  else if (asset) editor.selectAsset(asset);
}

/** An override of a container's content is stored on the placement, but it is the content that changed. */
function targetOf(change: Change): Id {
  const [path] = change.op === "set" ? splitContentKey(change.key) : [""];
  return path ? `${changedId(change)}/${path}` : changedId(change);
}

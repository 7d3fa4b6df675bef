// The objects and assets that the timeline can be filtered by.

import { kindOf } from "../../../model/document/kinds";
import { recordName } from "../../../model/document/records";
import { flatten, objectName } from "../../../model/scene/objects";
import type { Editor } from "../../../tools/editor";
import { counted } from "../../../ui/numbers";
import { MOST_SUBJECTS, type Named } from "./filter";

/** The selection, then the open scene's objects, then the assets. */
export function subjects(editor: Editor): Named[] {
  const { document } = editor;
  const selected = selectedSubject(editor);
  const owner = document.get(editor.owner.value);
  const objects = owner ? flatten(document, owner.id).filter(({ id }) => !id.includes("/")) : [];
  return [
    ...(selected ? [{ ...selected, note: "selected" }] : []),
    ...objects.map((item) => ({ ids: [item.id], name: objectName(item) })),
    ...document.assets().map((one) => ({ ids: [one.id], name: recordName(one), note: `${kindOf(one).label} asset` })),
  ].filter(({ ids }, index) => index === 0 || !selected || ids.join() !== selected.ids.join());
}

export function selectedSubject(editor: Editor): Named | null {
  const asset = editor.document.get(editor.asset.value);
  const assets = editor.assets.value.slice(0, MOST_SUBJECTS);
  if (asset && assets.length > 1) return { ids: assets, name: counted(assets.length, "asset") };
  if (asset) return { ids: [asset.id], name: recordName(asset) };
  const { selected } = editor;
  const [first] = selected;
  if (!first) return null;
  const ids = selected.slice(0, MOST_SUBJECTS).map(({ id }) => id);
  if (selected.length > ids.length) return { ids, name: `The first ${ids.length} of ${selected.length} objects` };
  return { ids, name: ids.length === 1 ? objectName(first) : counted(ids.length, "object") };
}

// The selection, as something to filter the timeline by.

import { recordName } from "../../../model/document/records";
import { objectName } from "../../../model/scene/objects";
import type { Editor } from "../../../tools/editor";
import { counted } from "../../../ui/numbers";
import { MOST_SUBJECTS, type Named } from "./filter";

export function selectedSubject(editor: Editor): Named | null {
  const asset = editor.document.get(editor.asset.value);
  if (asset) return { ids: [asset.id], name: recordName(asset) };
  const { selected } = editor;
  const [first] = selected;
  if (!first) return null;
  const ids = selected.slice(0, MOST_SUBJECTS).map(({ id }) => id);
  if (selected.length > ids.length) return { ids, name: `The first ${ids.length} of ${selected.length} objects` };
  return { ids, name: ids.length === 1 ? objectName(first) : counted(ids.length, "object") };
}

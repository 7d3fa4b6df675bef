// Selecting one row of the Assets panel or several.

import { useRef, useState } from "react";
import type { Id } from "../../model/document/records";
import type { Editor } from "../../tools/editor";
import { afterPress } from "../objects/rowSelection";
import type { AssetRow } from "./rows";

export function useAssetSelection(editor: Editor, rows: readonly AssetRow[]) {
  /** A heading cannot be selected, but the keys stop on it to fold it. */
  const [heading, setHeading] = useState<string | null>(null);
  const anchor = useRef<Id | null>(null);
  const selected = new Set(editor.assets.value);
  const selectable = () =>
    rows.flatMap(({ key, depth }) => (editor.document.get(key) ? { id: key, depth, open: undefined } : []));

  const only = ({ key }: AssetRow) => {
    const isHeading = !editor.document.get(key);
    setHeading(isHeading ? key : null);
    anchor.current = key;
    if (isHeading) editor.asset.set(null);
    else editor.selectAsset(key);
  };
  /** As in Scene objects. The row itself comes last, which is where the keys go on from. */
  const extend = ({ key }: AssetRow, keys: { range: boolean; toggle: boolean }) => {
    const listed = selectable();
    const row = listed.find(({ id }) => id === key);
    if (!row) return;
    // What was selected from elsewhere has no start of its own.
    const start = selected.has(anchor.current ?? "") ? anchor.current : editor.asset.value;
    const next = afterPress(listed, { ids: editor.assets.value, anchor: start }, row, keys);
    anchor.current = next.anchor;
    editor.selectAssets(next.ids.toSorted((one, other) => Number(one === key) - Number(other === key)));
  };
  return {
    cursor: rows.findIndex(({ key }) => key === (editor.asset.value ?? heading)),
    selected,
    only,
    extend,
    all: () => editor.selectAssets(selectable().map(({ id }) => id)),
  };
}

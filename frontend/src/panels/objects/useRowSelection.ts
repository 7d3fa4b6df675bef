// Selecting, opening and folding rows of the Scene objects panel, by pointer and by keyboard.

import { type KeyboardEvent, type MouseEvent, useRef, useState } from "react";
import type { Id } from "../../model/document/records";
import { isShortcut } from "../../ui/shortcuts";
import { treeStep } from "../../ui/treeKeys";
import { openAsset } from "../actions/tabActions";
import { toggled } from "../Chevron";
import { rename } from "../edits";
import { listRequests } from "../listRequests";
import type { Workbench } from "../workbench";
import { afterPress } from "./rowSelection";
import { idsOf, type Row } from "./rows";

/** `scrollTo` is for the keys, which may lead to a row without changing the selection. */
export function useRowSelection(bench: Workbench, rows: readonly Row[], scrollTo: (index: number) => void) {
  const { editor, unfolded } = bench;
  const anchor = useRef<Id | null>(null);
  const pressedAgain = useRef(false);
  const [lastUsed, setLastUsed] = useState<Id | null>(null);
  const selection = new Set(editor.selection.value);
  const isSelected = (row: Row) => idsOf(row).every((id) => selection.has(id));
  const used = rows.findIndex((row) => row.id === lastUsed && isSelected(row));
  /** The row that the keys go on from. */
  const cursor = used >= 0 || selection.size === 0 ? used : rows.findIndex(isSelected);
  const assetOf = (row: Row) => editor.stage.scene?.get(row.id)?.record.asset;
  const fold = (row: Row) => unfolded.set(toggled(unfolded.value, row.id));

  const only = (row: Row) => {
    anchor.current = row.id;
    setLastUsed(row.id);
    editor.select(idsOf(row));
  };
  const press = (row: Row, range: boolean, toggle: boolean) => {
    const next = afterPress(rows, { ids: editor.selection.value, anchor: anchor.current }, row, { range, toggle });
    anchor.current = next.anchor;
    setLastUsed(row.id);
    editor.select(next.ids);
  };
  const open = (row: Row) => {
    const asset = assetOf(row);
    if (asset) openAsset(bench, asset);
    else if (row.open !== undefined) fold(row);
  };
  const isPlain = (event: MouseEvent) => !event.shiftKey && !event.ctrlKey && !event.metaKey;

  const handlers = (row: Row) => ({
    onMouseDown(event: MouseEvent) {
      const main = event.button === 0;
      pressedAgain.current = selection.size === 1 && selection.has(row.id);
      press(row, main && event.shiftKey, main && (event.ctrlKey || event.metaKey));
    },
    onClick(event: MouseEvent) {
      if (!isPlain(event)) return;
      const asset = assetOf(row);
      only(row);
      if (asset && pressedAgain.current) listRequests(bench).flash.emit(asset);
    },
    onDoubleClick: (event: MouseEvent) => isPlain(event) && open(row),
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows[cursor];
    const step = treeStep(rows, cursor, event);
    if (step === "fold" && row) fold(row);
    else if (typeof step === "number") {
      const next = rows[step] as Row;
      if (event.shiftKey && row) {
        // What was selected in the view has no start of its own.
        if (used < 0) anchor.current = row.id;
        press(next, true, false);
      } else only(next);
      scrollTo(step);
    } else if (event.key === "Enter" && row) open(row);
    else if (isShortcut("F2", event) && row?.members && editor.canEdit) rename(bench, [row.id]);
    else if (!step) return;
    event.preventDefault();
  };

  return { cursor, isSelected, only, fold, handlers, onKeyDown };
}

// Selecting and folding rows of the Scene objects panel, by pointer and by keyboard.

import { type KeyboardEvent, type MouseEvent, useRef } from "react";
import type { Id } from "../../model/document/records";
import { toggled } from "../Chevron";
import type { Workbench } from "../workbench";
import { idsBetween, idsOf, type Row } from "./rows";

export function useRowSelection({ editor, unfolded }: Workbench, rows: readonly Row[]) {
  /** Where a range starts, and the row that the arrow keys go on from. */
  const anchor = useRef<Id | null>(null);
  const cursor = useRef<Id | null>(null);
  const selection = new Set(editor.selection.value);
  const isSelected = (row: Row) => idsOf(row).every((id) => selection.has(id));
  const indexOf = (id: Id | null) => rows.findIndex((row) => row.id === id);
  const fold = (row: Row) => unfolded.set(toggled(unfolded.value, row.id));

  const only = (row: Row) => {
    anchor.current = cursor.current = row.id;
    editor.select(idsOf(row));
  };
  const extend = (row: Row, adds: boolean) => {
    const start = indexOf(anchor.current);
    const range = start < 0 ? idsOf(row) : idsBetween(rows, start, indexOf(row.id));
    cursor.current = row.id;
    editor.select(adds || start < 0 ? [...selection, ...range] : range);
  };
  const toggle = (row: Row) => {
    const ids = new Set(idsOf(row));
    anchor.current = cursor.current = row.id;
    editor.select(isSelected(row) ? [...selection].filter((id) => !ids.has(id)) : [...selection, ...ids]);
  };
  const open = (row: Row) => {
    const asset = editor.stage.scene?.get(row.id)?.record.asset;
    if (row.members) fold(row);
    else if (asset) {
      editor.open(asset);
      editor.selectAsset(asset);
    }
  };

  const handlers = (row: Row) => ({
    onMouseDown(event: MouseEvent) {
      const toggles = event.button === 0 && (event.ctrlKey || event.metaKey);
      if (event.button === 0 && event.shiftKey) extend(row, toggles);
      else if (toggles) toggle(row);
      else if (!isSelected(row)) only(row);
    },
    // A press on a selected row may be the start of dragging all of them, so it narrows only on release.
    onClick: (event: MouseEvent) => event.shiftKey || event.ctrlKey || event.metaKey || only(row),
    onDoubleClick: () => open(row),
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const atCursor = rows[indexOf(cursor.current)];
    const row = atCursor && isSelected(atCursor) ? atCursor : rows.find(isSelected);
    const at = indexOf(row?.id ?? null);
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = rows[at + (event.key === "ArrowDown" ? 1 : -1)];
      if (next && event.shiftKey) extend(next, false);
      else if (next) only(next);
    } else if (event.key === "ArrowRight") {
      if (row?.open === false) fold(row);
    } else if (event.key === "ArrowLeft") {
      const above = row && rows.slice(0, at).findLast(({ depth }) => depth < row.depth);
      if (row?.open) fold(row);
      else if (above) only(above);
    } else if (event.key === "Enter" && row) open(row);
    else return;
    event.preventDefault();
  };

  return { isSelected, fold, handlers, onKeyDown };
}

// What a press on a row of the Scene objects panel makes of the selection.

import type { Id } from "../../model/document/records";
import { idsBetween, idsOf, type Row } from "./rows";

export interface RowSelection {
  readonly ids: readonly Id[];
  /** The row where a range starts. */
  readonly anchor: Id | null;
}

/** A plain press leaves a selected row alone, since it may be the start of dragging all that is selected. */
export function afterPress(
  rows: readonly Row[],
  { ids, anchor }: RowSelection,
  row: Row,
  { range, toggle }: { range: boolean; toggle: boolean },
): RowSelection {
  const own = new Set(idsOf(row));
  if (range) {
    const start = rows.findIndex(({ id }) => id === anchor);
    const between = start < 0 ? own : idsBetween(rows, start, rows.indexOf(row));
    return { ids: [...new Set(toggle || start < 0 ? [...ids, ...between] : between)], anchor };
  }
  const others = ids.filter((id) => !own.has(id));
  const isSelected = ids.length - others.length === own.size;
  if (toggle) return { ids: isSelected ? others : [...others, ...own], anchor: row.id };
  return isSelected ? { ids, anchor } : { ids: [...own], anchor: row.id };
}

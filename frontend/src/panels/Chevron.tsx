// The arrow that folds a row. The keyboard does the same from the list, so it takes no focus.

import { ChevronDown, ChevronRight } from "lucide-react";
import { keepFromRow } from "../ui/keepFromRow";

/** `open` is undefined for a row with nothing to fold. */
export function Chevron({ open, onToggle }: { open: boolean | undefined; onToggle(): void }) {
  if (open === undefined) return <span className="chevron" />;
  return (
    <button
      type="button"
      className="icon chevron"
      tabIndex={-1}
      aria-label={open ? "Collapse" : "Expand"}
      onClickCapture={onToggle}
      {...keepFromRow}
    >
      {open ? <ChevronDown /> : <ChevronRight />}
    </button>
  );
}

export function toggled<Key>(set: ReadonlySet<Key>, key: Key): Set<Key> {
  const copy = new Set(set);
  if (!copy.delete(key)) copy.add(key);
  return copy;
}

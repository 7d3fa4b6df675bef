// The arrow that folds a row. The keyboard does the same from the list, so it takes no focus.

import { ChevronDown, ChevronRight } from "lucide-react";
import type { SyntheticEvent } from "react";

const keepFromRow = (event: SyntheticEvent) => event.stopPropagation();

/** `open` is undefined for a row with nothing to fold. */
export function Chevron({ open, onToggle }: { open: boolean | undefined; onToggle(): void }) {
  if (open === undefined) return <span className="chevron" />;
  return (
    <button
      type="button"
      className="icon chevron"
      tabIndex={-1}
      aria-label={open ? "Collapse" : "Expand"}
      onMouseDown={keepFromRow}
      onDoubleClick={keepFromRow}
      onClick={(event) => {
        keepFromRow(event);
        onToggle();
      }}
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

// Beside a sheet, the list of what lies on it, to select from.

import { type KeyboardEvent, type MouseEvent, type ReactNode, useId, useMemo } from "react";
import type { Id } from "../../../model/document/records";
import { VirtualList } from "../../../ui/VirtualList";
import { between, toggled } from "./choosing";
import { clamp } from "./rectangles";

const ROW_HEIGHT = 28;

interface Props<Part> {
  label: string;
  parts: readonly Part[];
  chosen: readonly Part[];
  select(ids: readonly Id[]): void;
  children(part: Part): ReactNode;
}

export function PartList<Part extends { readonly id: Id }>({ label, parts, chosen, select, children }: Props<Part>) {
  const prefix = useId();
  const [all, ids] = [parts.map(({ id }) => id), chosen.map(({ id }) => id)];
  const last = all.indexOf(ids.at(-1) as Id);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a teammate's edit may change its index, and must not scroll
  const reveal = useMemo(() => ({ index: last }), [all[last]]);
  const choose = (index: number, event: MouseEvent | KeyboardEvent) => {
    const id = all[index] as Id;
    if (event.shiftKey && last >= 0) select(between(all, all.indexOf(ids[0] as Id), index));
    else select(event.ctrlKey || event.metaKey ? toggled(ids, id) : [id]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const next = { ArrowUp: last - 1, ArrowDown: last + 1, Home: 0, End: all.length }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    choose(clamp(next, 0, all.length - 1), event);
  };
  return (
    <VirtualList
      role="listbox"
      aria-label={label}
      aria-multiselectable
      aria-activedescendant={last >= 0 ? prefix + last : undefined}
      tabIndex={0}
      count={all.length}
      rowHeight={ROW_HEIGHT}
      keyOf={(index) => all[index] as Id}
      reveal={reveal}
      steady
      onKeyDown={onKeyDown}
    >
      {(index) => {
        const part = parts[index] as Part;
        return (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list takes the keys
          <div
            id={prefix + index}
            className="row"
            role="option"
            aria-selected={ids.includes(part.id)}
            onClick={(event) => choose(index, event)}
          >
            {children(part)}
          </div>
        );
      }}
    </VirtualList>
  );
}

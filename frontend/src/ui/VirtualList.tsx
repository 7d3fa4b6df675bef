// A list of rows of one height, of which only those in sight exist.

import { useVirtualizer } from "@tanstack/react-virtual";
import { type HTMLAttributes, type ReactNode, useEffect, useRef } from "react";

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  count: number;
  rowHeight: number;
  keyOf(index: number): string | number;
  /** The list scrolls to this row whenever this is another object. */
  reveal?: { readonly index: number } | null;
  children(index: number): ReactNode;
}

export function VirtualList({ count, rowHeight, keyOf, reveal, children, ...attributes }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count,
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller.current,
    overscan: 6,
  });
  useEffect(() => {
    if (reveal && reveal.index >= 0) list.scrollToIndex(reveal.index);
  }, [list, reveal]);
  // A row would lose the focus when it scrolls away. And a field that had it must enter its value before a row acts.
  const takeFocus = () => attributes.tabIndex !== undefined && scroller.current?.focus({ preventScroll: true });
  return (
    <div {...attributes} ref={scroller} className="list" onMouseDownCapture={takeFocus} onFocusCapture={takeFocus}>
      <div style={{ height: list.getTotalSize(), position: "relative" }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div key={keyOf(index)} style={{ position: "absolute", top: start, height: rowHeight, width: "100%" }}>
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  );
}

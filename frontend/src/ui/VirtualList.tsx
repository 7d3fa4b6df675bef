// A list of rows of one height, of which only those in sight exist.

import { useVirtualizer } from "@tanstack/react-virtual";
import { type HTMLAttributes, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  count: number;
  rowHeight: number;
  keyOf(index: number): string | number;
  /** The list scrolls to this row whenever this is another object. */
  reveal?: { readonly index: number } | null;
  /** Rises by one for each row that is added at the top. A list that is scrolled down then holds still. */
  prepended?: number;
  children(index: number): ReactNode;
}

export function VirtualList({ count, rowHeight, keyOf, reveal, prepended = 0, children, ...attributes }: Props) {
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
  const seen = useRef(prepended);
  useLayoutEffect(() => {
    if (scroller.current?.scrollTop) scroller.current.scrollTop += (prepended - seen.current) * rowHeight;
    seen.current = prepended;
  }, [prepended, rowHeight]);
  // The list holds the focus, since a row would lose it by scrolling away. It takes it early, so that a field that
  // is being typed in enters its value before a row changes the selection.
  const takeFocus = () => attributes.tabIndex !== undefined && scroller.current?.focus({ preventScroll: true });
  return (
    <div {...attributes} ref={scroller} className="list" onMouseDownCapture={takeFocus}>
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

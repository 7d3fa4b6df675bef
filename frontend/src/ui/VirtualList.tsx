// A list of rows of one height, of which only those in sight exist.

import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import {
  type HTMLAttributes,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
} from "react";

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  ref?: RefObject<HTMLDivElement | null>;
  count: number;
  rowHeight: number;
  keyOf(index: number): string | number;
  /** The list scrolls to this row whenever this is another object. */
  reveal?: { readonly index: number } | null;
  /** Rises by one for each row that is added at the top. A list that is scrolled down then holds still. */
  prepended?: number;
  /** Rows that exist even out of sight, such as one that is being typed in. */
  pinned?: readonly number[];
  /** Empty space after the last row, in pixels. */
  spare?: number;
  /** The space below the rows is pressed. */
  onPressBelow?(): void;
  children(index: number): ReactNode;
}

export function VirtualList(props: Props) {
  const {
    ref,
    count,
    rowHeight,
    keyOf,
    reveal,
    prepended = 0,
    pinned = [],
    spare,
    onPressBelow,
    children,
    ...attributes
  } = props;
  const own = useRef<HTMLDivElement>(null);
  const scroller = ref ?? own;
  const list = useVirtualizer({
    count,
    estimateSize: () => rowHeight,
    getScrollElement: () => scroller.current,
    overscan: 6,
    paddingEnd: spare,
    rangeExtractor: (range) => {
      const kept = pinned.filter((index) => index >= 0 && index < count);
      return [...new Set([...defaultRangeExtractor(range), ...kept])].sort((one, other) => one - other);
    },
  });
  useEffect(() => {
    if (reveal && reveal.index >= 0) list.scrollToIndex(reveal.index);
  }, [list, reveal]);
  const seen = useRef(prepended);
  useLayoutEffect(() => {
    if (scroller.current?.scrollTop) scroller.current.scrollTop += (prepended - seen.current) * rowHeight;
    seen.current = prepended;
  }, [prepended, rowHeight, scroller]);
  // The list holds the focus, since a row would lose it by scrolling away. It takes it early, so that a field that
  // is being typed in enters its value before a row changes the selection.
  const takeFocus = ({ target }: MouseEvent) => {
    if (attributes.tabIndex === undefined || target instanceof HTMLInputElement) return;
    scroller.current?.focus({ preventScroll: true });
  };
  const pressed = (event: MouseEvent<HTMLElement>) => {
    takeFocus(event);
    const besideScrollbar = event.nativeEvent.offsetX < event.currentTarget.clientWidth;
    if (besideScrollbar && !(event.target as Element).closest(".row")) onPressBelow?.();
  };
  return (
    <div {...attributes} ref={scroller} className="list" onMouseDownCapture={pressed}>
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

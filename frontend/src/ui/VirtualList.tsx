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
import { type RowKey, rowShift } from "./rowShift";

interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  ref?: RefObject<HTMLDivElement | null>;
  count: number;
  rowHeight: number;
  keyOf(index: number): RowKey;
  /** The list scrolls to this row whenever this is another object. */
  reveal?: { readonly index: number } | null;
  /** Rises by one for each row that is added at the top. A list that is scrolled down then holds still. */
  prepended?: number;
  /** While it is scrolled down, the rows in sight stay where they are as others come and go above them. */
  steady?: boolean;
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
    steady,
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
  const inSight = useRef({ first: 0, keys: [] as RowKey[], top: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!steady || !element?.clientHeight) return;
    const before = inSight.current;
    const shift = before.top > 0 ? rowShift(before.keys, before.first, count, keyOf) : 0;
    // At its end, a list that got shorter has been scrolled by the browser already.
    const isAtEnd = element.scrollTop + element.clientHeight >= element.scrollHeight - 1;
    if (shift) element.scrollTop = (isAtEnd ? before.top : element.scrollTop) + shift * rowHeight;
    const top = element.scrollTop;
    const first = Math.floor(top / rowHeight);
    const length = Math.min(count - first, Math.ceil(element.clientHeight / rowHeight));
    inSight.current = { first, top, keys: Array.from({ length }, (_, offset) => keyOf(first + offset)) };
  });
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

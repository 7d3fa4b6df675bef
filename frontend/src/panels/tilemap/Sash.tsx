// The left edge of the tilemap panel, which is dragged to make room for a wide sheet.

import type { KeyboardEvent } from "react";
import { recall, remember } from "../tabs/remembered";
import { useGesture } from "../tabs/sheet/gestures";
import { clamp } from "../tabs/sheet/rectangles";

const KEY = "tilemap-panel-width";
/** In CSS pixels. */
const [NARROWEST, AT_FIRST, WIDEST, STEP] = [228, 272, 1100, 32];

export function storedWidth(): number {
  return clamp(Number(recall(KEY)) || AT_FIRST, NARROWEST, WIDEST);
}

export function Sash({ width, onWidth }: { width: number; onWidth(width: number): void }) {
  const resize = (wanted: number) => {
    // An even width lets the scene stay on its pixels.
    const next = clamp(2 * Math.round(wanted / 2), NARROWEST, WIDEST);
    remember(KEY, next);
    onWidth(next);
  };
  const gesture = useGesture(
    ({ clientX, clientY }) => [clientX, clientY],
    ({ at }, { currentTarget }) => {
      const shown = currentTarget.parentElement?.offsetWidth ?? width;
      return { move: ([x]) => resize(shown + at[0] - x) };
    },
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowLeft: STEP, ArrowRight: -STEP }[event.key];
    if (!by) return gesture.onKeyDown(event);
    event.preventDefault();
    resize(width + by);
  };
  return (
    <hr
      className="sash"
      aria-label="Width of the tilemap panel"
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={NARROWEST}
      aria-valuemax={WIDEST}
      tabIndex={0}
      {...gesture}
      onKeyDown={onKeyDown}
    />
  );
}

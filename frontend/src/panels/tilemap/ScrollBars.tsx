// Bars that show how much of a sheet is out of sight, and are dragged to get there.

import { type PointerEvent, useRef } from "react";
import { useWatched } from "../../ui/useWatched";
import type { View } from "../../viewport/view";
import type { Rectangle } from "../tabs/sheet/rectangles";

export function ScrollBars({ view, extent }: { view: View; extent: Rectangle }) {
  useWatched(view.viewpoint);
  const { width, height, ratio } = useWatched(view.screen);
  const { left, top, right, bottom } = view.area;
  const slide = (dx: number, dy: number) => view.pan([-dx * view.zoom, -dy * view.zoom]);
  if (width === 0) return null;
  return (
    <>
      <Bar way="across" seen={[left, right]} all={extent.width} track={width / ratio} onSlide={(by) => slide(by, 0)} />
      <Bar way="down" seen={[top, bottom]} all={extent.height} track={height / ratio} onSlide={(by) => slide(0, by)} />
    </>
  );
}

interface BarProps {
  way: "across" | "down";
  /** These two are in the sheet's pixels. */
  seen: readonly [number, number];
  all: number;
  /** In CSS pixels. */
  track: number;
  onSlide(distance: number): void;
}

function Bar({ way, seen: [from, to], all, track, onSlide }: BarProps) {
  const grabbed = useRef(0);
  const [start, end] = [Math.min(from, 0), Math.max(to, all)];
  if (from <= 0 && to >= all) return null;
  const scale = track / (end - start);
  const [offset, length] = [(from - start) * scale, (to - from) * scale];
  const along = ({ clientX, clientY }: PointerEvent) => (way === "across" ? clientX : clientY) / scale;
  const grab = (event: PointerEvent) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    grabbed.current = along(event) - from;
  };
  const drag = (event: PointerEvent) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    onSlide(Math.max(start, Math.min(along(event) - grabbed.current, end - (to - from))) - from);
  };
  const style = way === "across" ? { left: offset, width: length } : { top: offset, height: length };
  // The arrow keys scroll the palette too, so a keyboard needs no bar.
  return <div className={`scroll-bar ${way}`} style={style} onPointerDown={grab} onPointerMove={drag} aria-hidden />;
}

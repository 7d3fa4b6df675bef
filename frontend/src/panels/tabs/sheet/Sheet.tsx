// A view of pixel art that zooms by steps and pans as the scene's does, with SVG drawn in the art's own pixels.

import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { Point } from "../../../model/geometry/matrix";
import { takesKeys } from "../../../ui/shortcuts";
import { useWatched } from "../../../ui/useWatched";
import { watchScreen } from "../../../viewport/screenSize";
import type { View } from "../../../viewport/view";
import { stepped, WheelSteps } from "../../../viewport/zoom";
import { type Gesture, type Press, useGesture } from "./gestures";
import type { Rectangle } from "./rectangles";

const MIDDLE = 1;

/** What is needed to draw only what is in sight, and to keep a mark's size on screen. */
export interface Sight {
  readonly area: Rectangle;
  /** The length of a CSS pixel in the art's pixels. */
  readonly pixel: number;
}

interface Props {
  label: string;
  view: View;
  /** Without it, a drag pans. */
  onPress?(press: Press): Gesture | undefined;
  onDoubleClick?(): void;
  children(sight: Sight): ReactNode;
}

export function Sheet({ label, view, onPress, onDoubleClick, children }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const space = useSpaceKey();
  const { width, height, ratio } = useWatched(view.screen);
  const { zoom } = useWatched(view.viewpoint);
  useEffect(() => watchScreen(host.current as Element, (screen) => view.resize(screen)), [view]);
  useEffect(() => zoomByWheel(host.current as HTMLElement, view), [view]);

  const pans = (event: PointerEvent) => event.button === MIDDLE || space || !onPress;
  const gesture = useGesture(
    (event) => view.toWorld(screenPoint(event, host.current as Element, ratio)),
    (press, event) => {
      if (!pans(event)) return event.button === 0 ? onPress?.(press) : undefined;
      return { move: ([x, y]) => view.pan([(x - press.at[0]) * view.zoom, (y - press.at[1]) * view.zoom]) };
    },
  );
  const { left, top, right, bottom } = view.area;
  const area = { x: left, y: top, width: right - left, height: bottom - top };
  return (
    <div className="stage">
      <div
        ref={host}
        className="surface sheet"
        role="application"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        data-space={space || !onPress ? "" : undefined}
        onDoubleClick={onDoubleClick}
        {...gesture}
      >
        {/* Its units are device pixels, so that texels stay even on a scaled display. */}
        <svg width={width / ratio} height={height / ratio} viewBox={`0 0 ${width} ${height}`} aria-hidden>
          <g transform={`translate(${view.origin.join(" ")}) scale(${zoom})`}>
            {width > 0 && children({ area, pixel: view.reach(1) })}
          </g>
        </svg>
      </div>
    </div>
  );
}

function screenPoint(event: { clientX: number; clientY: number }, host: Element, ratio: number): Point {
  const { left, top } = host.getBoundingClientRect();
  return [(event.clientX - left) * ratio, (event.clientY - top) * ratio];
}

/** React listens to wheels passively, which would let a pinch zoom the page. Gives the function that stops it. */
function zoomByWheel(host: HTMLElement, view: View): () => void {
  const steps = new WheelSteps();
  const turn = (event: WheelEvent) => {
    event.preventDefault();
    view.zoomTo(stepped(view.zoom, steps.take(event)), screenPoint(event, host, view.screen.value.ratio));
  };
  host.addEventListener("wheel", turn, { passive: false });
  return () => host.removeEventListener("wheel", turn);
}

function useSpaceKey(): boolean {
  const [down, setDown] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", (event) => event.code === "Space" && setDown(!takesKeys(event.target)), { signal });
    addEventListener("keyup", (event) => event.code === "Space" && setDown(false), { signal });
    addEventListener("blur", () => setDown(false), { signal });
    return () => listening.abort();
  }, []);
  return down;
}

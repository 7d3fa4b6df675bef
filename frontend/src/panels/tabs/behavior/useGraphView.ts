// Keeping React Flow's viewport and the tab's view in step, so that the editor's zoom keys and menus work on a graph.

import type { Viewport } from "@xyflow/react";
import { type RefObject, useEffect, useLayoutEffect, useMemo } from "react";
import { type Box, center } from "../../../model/geometry/boxes";
import { useWatched } from "../../../ui/useWatched";
import { watchScreen } from "../../../viewport/screenSize";
import type { View } from "../../../viewport/view";

export const LEAST_ZOOM = 1 / 8;
export const MOST_ZOOM = 3;
const MARGIN = 32;

/** A graph is text and lines, so its view goes by CSS pixels. */
export function useGraphView(view: View, stage: RefObject<HTMLElement | null>) {
  useEffect(
    () =>
      watchScreen(stage.current as HTMLElement, ({ width, height, ratio }) =>
        view.resize({ width: width / ratio, height: height / ratio, ratio: 1 }),
      ),
    [view, stage],
  );
  const { x, y, zoom } = useWatched(view.viewpoint);
  const { width, height } = useWatched(view.screen);
  useLayoutEffect(() => void (zoom > MOST_ZOOM && view.zoomTo(MOST_ZOOM)), [view, zoom]);
  return {
    viewport: useMemo(() => ({ x: width / 2 - x * zoom, y: height / 2 - y * zoom, zoom }), [x, y, zoom, width, height]),
    onViewportChange: (to: Viewport) =>
      view.show({ x: (width / 2 - to.x) / to.zoom, y: (height / 2 - to.y) / to.zoom, zoom: to.zoom }),
  };
}

/** Show all of a box, no larger than life. */
export function fitGraph(view: View, box: Box): void {
  const [x, y] = center(box);
  view.aim(({ width, height }) => {
    const fitting = Math.min(width / (box.right - box.left + 2 * MARGIN), height / (box.bottom - box.top + 2 * MARGIN));
    return { x, y, zoom: Math.min(1, Math.max(LEAST_ZOOM, fitting)) };
  });
}

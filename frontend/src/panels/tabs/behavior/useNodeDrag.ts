// Moving nodes. They follow the pointer in this window alone, and letting go sends one command.

import type { PositionChange } from "@xyflow/react";
import { useEffect, useRef, useState } from "react";
import type { Id } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import type { GraphEditing } from "./graphEditing";

const NONE: ReadonlyMap<Id, Point> = new Map();

export function useNodeDrag(graph: GraphEditing) {
  const [dragged, setDragged] = useState(NONE);
  const cancelled = useRef(false);
  const isDragging = dragged.size > 0;
  useEffect(() => {
    if (!isDragging) return;
    const listening = new AbortController();
    const pressed = (event: KeyboardEvent) => {
      // An edit in the middle of a drag would pull the nodes from under the pointer.
      event.preventDefault();
      event.stopPropagation();
      if (event.key !== "Escape") return;
      cancelled.current = true;
      setDragged(NONE);
    };
    addEventListener("keydown", pressed, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isDragging]);

  const onMoves = (changes: readonly PositionChange[]) => {
    if (changes.length === 0) return;
    const spots = new Map(
      changes.flatMap(({ id, position: to }) => (to ? [[id, [to.x, to.y] as Point] as const] : [])),
    );
    if (changes.some(({ dragging }) => dragging)) return setDragged(cancelled.current ? NONE : spots);
    if (!cancelled.current) graph.move(spots);
    cancelled.current = false;
    setDragged(NONE);
  };
  return { dragged, onMoves };
}

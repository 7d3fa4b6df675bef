// Dragging a number's label sideways to change it. The numbers show as they go, and are written once, on release.

import { type PointerEvent, useEffect, useEffectEvent, useState } from "react";
import type { Property } from "../../generated/kinds";
import { sameValue } from "../../model/document/props";
import { stepOf, steppedBy } from "./stepping";

/** In CSS pixels. A hand moves a little while it clicks. */
const SLACK = 3;

interface Scrubbed {
  /** Null, like one that is no number, cannot be dragged. */
  readonly property: Property | null;
  /** That of each selected thing. They all change by the same amount. */
  readonly values: readonly unknown[];
  /** Null when the drag is over. */
  preview?(values: readonly number[] | null): void;
  commit(values: readonly number[]): void;
}

/** Gives the values to show, and the attributes of the label. */
export function useScrub({ property, values, preview, commit }: Scrubbed) {
  const [pressedAt, setPressedAt] = useState<number | null>(null);
  const [shown, setShown] = useState<readonly number[] | null>(null);
  const isNumber = property?.type === "number" || property?.type === "integer";
  const latest = useEffectEvent(() => ({ property, values: values as readonly number[], preview, commit }));

  useEffect(() => {
    if (pressedAt === null) return;
    let [lastX, steps] = [pressedAt, 0];
    let from: readonly number[] | null = null;
    let reached: readonly number[] | null = null;
    const show = (next: readonly number[] | null) => {
      reached = next;
      setShown(next);
      latest().preview?.(next);
    };
    const move = ({ clientX, shiftKey }: MouseEvent) => {
      const { property, values } = latest();
      if (!property || (!from && Math.abs(clientX - pressedAt) < SLACK)) return;
      // Only now, since the press has entered whatever was being typed.
      from ??= values;
      steps += (clientX - lastX) * (shiftKey ? 10 : 1);
      lastX = clientX;
      const step = stepOf(property) < 1 ? stepOf(property) / 10 : 1;
      show(from.map((value) => steppedBy(property, value, Math.round(steps), step)));
    };
    const listening = new AbortController();
    const stop = () => {
      listening.abort();
      if (reached) show(null);
      setPressedAt(null);
    };
    const release = () => {
      const result = reached;
      stop();
      if (result && !sameValue(result, from)) latest().commit(result);
    };
    const key = (event: KeyboardEvent) => {
      // An edit in the middle of the drag would pull the objects from under it.
      event.preventDefault();
      if (event.key === "Escape") stop();
    };
    const options = { signal: listening.signal, capture: true };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", stop, options);
    addEventListener("keydown", key, options);
    return stop;
  }, [pressedAt]);

  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0 || (event.target as Element).closest("button, input")) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setPressedAt(event.clientX);
  };
  return {
    values: shown?.length === values.length ? shown : values,
    label: isNumber ? { "data-scrub": "", onPointerDown } : {},
  };
}

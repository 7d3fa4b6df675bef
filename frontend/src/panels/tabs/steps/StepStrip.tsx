// The steps of an animation in a row, where they are chosen, dragged into another order and removed.

import { X } from "lucide-react";
import { type PointerEvent, useEffect, useId, useRef, useState } from "react";
import type { Picture } from "../../../model/scene/pictures";
import { PictureThumbnail } from "../../assets/Thumbnail";
import { KindIcon } from "../../KindIcon";
import { useWorkbench } from "../../workbench";
import { runKey } from "../AssetTab";
import { useGesture } from "../sheet/gestures";
import { clamp } from "../sheet/rectangles";
import { reordered } from "./playback";

interface Props<Step> {
  steps: readonly Step[];
  describe(step: Step): { readonly label: string; readonly picture: Picture | null };
  /** -1 for none. */
  chosen: number;
  /** The one that the preview shows. */
  showing: number;
  onChoose(index: number): void;
  onChange(steps: Step[]): void;
}

export function StepStrip<Step>({ steps, describe, chosen, showing, onChoose, onChange }: Props<Step>) {
  const { canEdit } = useWorkbench().editor;
  const strip = useRef<HTMLDivElement>(null);
  const prefix = useId();
  const [drag, setDrag] = useState<readonly [number, number] | null>(null);
  useEffect(
    () => void strip.current?.children[chosen]?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [chosen],
  );

  const within = (index: number) => clamp(index, 0, steps.length - 1);
  const put = (from: number, to: number) => {
    if (from < 0 || from === to) return;
    onChange(reordered(steps, from, to));
    onChoose(to);
  };
  const remove = (index: number) => {
    if (index < 0) return;
    onChange(steps.toSpliced(index, 1));
    onChoose(Math.min(index, steps.length - 2));
  };
  const indexAt = ({ clientX }: PointerEvent) =>
    within([...(strip.current?.children ?? [])].filter((cell) => cell.getBoundingClientRect().right < clientX).length);
  const gesture = useGesture(
    (event) => [indexAt(event), 0],
    ({ at: [from] }, { target, button }) => {
      if (button !== 0 || !(target as Element).closest(".step")) return undefined;
      if ((target as Element).closest(".closer")) return { click: () => remove(from) };
      onChoose(from);
      if (!canEdit) return undefined;
      return { move: ([to]) => setDrag([from, to]), drop: ([to]) => put(from, to), end: () => setDrag(null) };
    },
  );
  const keys = {
    ArrowLeft: () => onChoose(within(chosen - 1)),
    ArrowRight: () => onChoose(within(chosen + 1)),
    "Shift+ArrowLeft": () => put(chosen, within(chosen - 1)),
    "Shift+ArrowRight": () => put(chosen, within(chosen + 1)),
    Delete: () => remove(chosen),
    Backspace: () => remove(chosen),
  };

  const selected = drag?.[1] ?? chosen;
  return (
    <div
      ref={strip}
      className="step-strip"
      role="listbox"
      aria-label="Animation steps"
      aria-orientation="horizontal"
      aria-activedescendant={chosen >= 0 ? prefix + chosen : undefined}
      tabIndex={0}
      {...gesture}
      onKeyDown={(event) => {
        gesture.onKeyDown(event);
        runKey(keys, event);
      }}
    >
      {(drag ? reordered(steps, ...drag) : steps).map(describe).map(({ label, picture }, index) => (
        // biome-ignore lint/a11y/useFocusableInteractive: the strip takes the keys
        <div
          // biome-ignore lint/suspicious/noArrayIndexKey: a step is nothing but its place in the row
          key={index}
          id={prefix + index}
          className="step"
          role="option"
          title={label}
          aria-selected={index === selected}
          data-showing={index === showing || undefined}
        >
          <PictureThumbnail shown={picture} size={40}>
            <KindIcon kind="frame" />
          </PictureThumbnail>
          <span className="clip">{label}</span>
          {canEdit && (
            <span className="closer" title="Remove" aria-hidden>
              <X />
            </span>
          )}
        </div>
      ))}
    </div>
  );
}

// What the pointer and the keys do to comments in the view, before the tools see them.

import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import { distance, minus, plus } from "../../model/geometry/points";
import { takesKeys } from "../../ui/shortcuts";
import type { Workbench } from "../workbench";
import { NEW } from "./drafts";
import { objectOf, placeAt, placeForSelection, pointOf } from "./places";
import type { Thread } from "./threads";

/** In CSS pixels. */
const SLACK = 3;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `stage` holds the view's surface and the pins. Gives the function that stops it. */
export function listenForComments(stage: HTMLElement, { editor, toolbox, comments }: Workbench): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) =>
    stage.addEventListener(type, handle, { signal, capture: true, passive: false });
  const take = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const screenOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    const { ratio } = editor.view.screen.value;
    return [(clientX - left) * ratio, (clientY - top) * ratio];
  };
  const worldOf = (event: MouseEvent) => editor.view.toWorld(screenOf(event));
  const isSurface = ({ target }: Event) => (target as Element).matches(".surface:not([data-space])");
  const pinOf = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-pin]");
  const movable = (event: Event) => {
    const thread = comments.threads.get(pinOf(event)?.dataset.pin ?? null);
    return thread && comments.mayMove(thread) ? thread : undefined;
  };
  const tipOf = (thread: Thread) => {
    const place = comments.moved.value.get(thread.id) ?? thread;
    return pointOf(place, objectOf(editor.document, place));
  };

  let grip: { readonly id: Id; readonly start: Point; readonly tip: Point } | null = null;
  /** The press has become a drag, so its click opens nothing. */
  let dragged = false;
  const letGo = (keep: boolean) => {
    if (grip && dragged && keep) comments.drop(grip.id);
    else if (grip && dragged) comments.hold(grip.id, null);
    if (grip) editor.hovered.set(null);
    grip = null;
  };

  on("pointerdown", (event) => {
    dragged = false;
    if (!event.isPrimary || event.button !== 0) return;
    const thread = movable(event);
    if (thread) {
      pinOf(event)?.setPointerCapture(event.pointerId);
      grip = { id: thread.id, start: worldOf(event), tip: tipOf(thread) };
    } else if (isSurface(event) && comments.placing.value) {
      take(event);
      comments.begin(placeAt(editor, worldOf(event)));
    } else if (isSurface(event)) {
      const isWriting = comments.opened.value?.id === NEW && comments.drafts.get(NEW)?.text.trim();
      if (!isWriting) comments.close();
    }
  });
  on("pointermove", (event) => {
    if (!grip) return;
    const world = worldOf(event);
    dragged ||= distance(world, grip.start) >= editor.view.reach(SLACK);
    if (!dragged) return;
    const place = placeAt(editor, plus(grip.tip, minus(world, grip.start)));
    comments.hold(grip.id, place);
    editor.hovered.set(place.object);
  });
  on("pointerup", () => letGo(true));
  on("pointercancel", () => letGo(false));
  on("click", (event) => dragged && event.detail > 0 && take(event));
  on("dblclick", (event) => comments.placing.value && isSurface(event) && take(event));
  on("wheel", (event) => {
    if (!pinOf(event)) return;
    event.preventDefault();
    toolbox.wheel(event, screenOf(event));
  });

  let nudged: Id | null = null;
  const endNudge = () => {
    if (nudged) comments.drop(nudged);
    nudged = null;
  };
  on("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow && pinOf(event)) {
      take(event);
      const thread = movable(event);
      if (!thread) return;
      nudged = thread.id;
      comments.hold(nudged, placeAt(editor, plus(tipOf(thread), arrow, editor.view.reach(event.shiftKey ? 20 : 2))));
    } else if (pinOf(event) && [" ", "Delete", "Backspace"].includes(event.key)) {
      // With the focus on a pin, these are not meant for the view or its selection.
      event.stopPropagation();
    } else if (event.key === "Enter" && comments.placing.value && isSurface(event)) {
      take(event);
      comments.begin(placeForSelection(editor, null));
    }
  });
  on("keyup", (event) => event.key in ARROWS && endNudge());
  on("focusout", endNudge);

  const onEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.defaultPrevented || toolbox.busy || takesKeys(event.target)) return;
    if (grip) letGo(false);
    else if (comments.opened.value) comments.close();
    else if (comments.placing.value) comments.placing.set(false);
    else return;
    event.preventDefault();
  };
  document.addEventListener("keydown", onEscape, { signal });
  return () => listening.abort();
}

// Keeping the pins, and the card beside the open one, in their places on screen. React takes no part in that.

import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import { plus } from "../../model/geometry/points";
import { marksOf } from "../../tools/marksOf";
import { Glides } from "../../viewport/glides";
import { Carried } from "../../viewport/marks";
import type { Workbench } from "../workbench";
import { type Place, pointOf } from "./places";

/** In CSS pixels. A pin's tip is its bottom left corner. */
const PIN = 26;
const GAP = 8;
const PREVIEW = 240;

/** `layer` has an element with `data-pin` for each of `places`. Gives the function that stops it. */
export function arrangePins(layer: HTMLElement, bench: Workbench, places: ReadonlyMap<Id, Place>): () => void {
  const { editor, comments, live } = bench;
  const { view, stage } = editor;
  const pins = [...layer.querySelectorAll<HTMLElement>("[data-pin]")];
  const card = layer.querySelector<HTMLElement>(".thread-card");
  const glides = new Glides();
  let frame = 0;

  const arrange = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const { scene } = stage;
    if (!scene) return;
    const { held, moving } = glides.advance(marksOf(editor).held, performance.now());
    const carried = new Carried(scene, held);
    const { origin, zoom } = view;
    const { ratio, width, height } = view.screen.value;
    const size: Point = [width / ratio, height / ratio];
    for (const pin of pins) {
      const id = pin.dataset.pin as Id;
      const place = comments.moved.value.get(id) ?? (places.get(id) as Place);
      const item = scene.get(place.object ?? "");
      const [left, top] = plus(origin, plus(pointOf(place, item), carried.dragOf(item?.id ?? "")), zoom);
      const [x, y] = [Math.round(left) / ratio, Math.round(top) / ratio];
      const inSight = x > -PIN && x < size[0] && y > 0 && y < size[1] + PIN;
      pin.toggleAttribute("hidden", !inSight && pin !== document.activeElement);
      if (!pin.hidden) {
        pin.style.translate = `${x}px ${y - PIN}px`;
        pin.toggleAttribute("data-at-right", x > size[0] - PREVIEW && x > size[0] / 2);
      }
      if (card && id === comments.opened.value?.id) putBeside(card, [x, y], size);
    }
    if (moving) request();
  };
  const request = () => {
    frame ||= requestAnimationFrame(arrange);
  };

  const sources = [view.viewpoint, editor.changed, editor.drag, stage.draft, live.peers.present, comments.moved];
  const stops = [...sources.map((source) => source.subscribe(request)), view.screen.subscribe(arrange)];
  const resizing = new ResizeObserver(arrange);
  if (card) resizing.observe(card);
  arrange();
  return () => {
    for (const stop of stops) stop();
    resizing.disconnect();
    cancelAnimationFrame(frame);
  };
}

/** To the right, the left, below or above, whichever has room first. It stays in the view even if its pin does not. */
function putBeside(card: HTMLElement, [x, y]: Point, [width, height]: Point): void {
  const [right, bottom] = [width - card.offsetWidth - GAP, height - card.offsetHeight - GAP];
  const beside = [x + PIN + GAP, x - GAP - card.offsetWidth].find((left) => left >= GAP && left <= right);
  const [below, above] = [y + GAP, y - PIN - GAP - card.offsetHeight];
  const top = beside !== undefined ? y - PIN : below <= bottom || y < height / 2 ? below : above;
  const within = (value: number, most: number) => Math.round(Math.max(GAP, Math.min(value, most)));
  card.style.translate = `${within(beside ?? x - card.offsetWidth / 2, right)}px ${within(top, bottom)}px`;
}

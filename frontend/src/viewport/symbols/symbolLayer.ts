// Drawing the icons that are in view, with their links, and the names.

import type { Id } from "../../model/document/records";
import type { Box } from "../../model/geometry/boxes";
import { plus } from "../../model/geometry/points";
import type { FlatScene } from "../flatScene";
import type { Carried } from "../marks";
import type { Pen } from "../pen";
import { IconStamps } from "./iconStamps";
import { Names } from "./names";
import type { Symbols } from "./symbols";

/** In CSS pixels. */
const LINK_END = 1.5;

export class SymbolLayer {
  readonly #stamps: IconStamps;
  #names: Names | null = null;

  constructor(readonly pen: Pen) {
    this.#stamps = new IconStamps(pen.palette);
  }

  /** What is being dragged keeps its place on its ring and its row, and finds new ones when it is let go. */
  drawIcons(symbols: Symbols, carried: Carried, area: Box): void {
    const { pen } = this;
    const { context, view, origin } = pen;
    const icons = carried.with(symbols.iconsIn(area), (id) => symbols.iconOf(id));
    pen.begin(pen.palette.link, 1);
    for (const { id, at, wanted, outwards } of icons) {
      if (!outwards) continue;
      pen.line(at, wanted, carried.dragOf(id));
      const [x, y] = pen.onScreen(wanted, carried.dragOf(id));
      context.moveTo(x + LINK_END * pen.ratio, y);
      context.arc(x, y, LINK_END * pen.ratio, 0, 2 * Math.PI);
    }
    pen.strokeWithHalo();
    for (const { id, kind, at } of icons) {
      const middle = plus(origin, plus(at, carried.dragOf(id)), view.zoom);
      this.#stamps.draw(context, kind, middle, symbols.size * view.zoom);
    }
  }

  namesOf(scene: FlatScene, symbols: Symbols): Names {
    const { pen } = this;
    if (this.#names?.symbols !== symbols || this.#names.zoom !== pen.view.zoom || this.#names.ratio !== pen.ratio) {
      this.#names = new Names(scene, symbols, pen);
    }
    return this.#names;
  }

  drawNames(names: Names, carried: Carried, selection: ReadonlySet<Id>, area: Box): void {
    const { pen } = this;
    const { view, palette, origin } = pen;
    const { zoom } = view;
    const seen = { left: area.left * zoom, top: area.top * zoom, right: area.right * zoom, bottom: area.bottom * zoom };
    const shown = carried.with(names.platesIn(seen), (id) => names.plateOf(id));
    const plates = shown.map(({ id, text, box }) => {
      const [x, y] = plus(origin, carried.dragOf(id), view.zoom);
      const [dx, dy] = [Math.round(x), Math.round(y)];
      return {
        id,
        text,
        box: { left: box.left + dx, top: box.top + dy, right: box.right + dx, bottom: box.bottom + dy },
      };
    });
    for (const framed of [false, true]) {
      const alike = plates.filter(({ id }) => selection.has(id) === framed);
      pen.plates(alike, palette.namePlate, framed ? palette.accent : null);
    }
  }
}

// The layer above the content, from back to front: the grid, shapes, selections, symbols, names, and a gesture's marks.

import type { Id } from "../model/document/records";
import { about, around, type Box, corners } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import { boxOutline, type Outline } from "../model/geometry/outlines";
import { STILL } from "../model/geometry/points";
import { layersOf } from "../model/scene/objects";
import { editorOrigin } from "../model/scene/shapes";
import { drawCellMarks } from "./cellMarks";
import type { FlatScene } from "./flatScene";
import { drawGizmo } from "./gizmo/drawGizmo";
import { drawGrid } from "./gridLines";
import { Carried, type Drop, type Held, type Marks, type Outlined, type Readout, selected } from "./marks";
import { holdsContent, levelFrame, shapeOf } from "./outlines";
import type { Palette } from "./palette";
import type { Patch } from "./patches";
import { Pen } from "./pen";
import { drawSnapMark } from "./snapMark";
import { drawSolidEdges } from "./solidEdges";
import type { Names } from "./symbols/names";
import { SymbolLayer } from "./symbols/symbolLayer";
import { type Symbols, symbolsOf } from "./symbols/symbols";
import type { View } from "./view";

/** In CSS pixels from the pointer, clear of its arrow. */
const READOUT_OFFSET = 16;
/** In CSS pixels, clear of its outline. */
const ABOVE_SELECTION = 4;

interface Selection {
  readonly outlines: readonly Outlined[];
  readonly color: string;
  /** In CSS pixels. */
  readonly width: number;
}

export class Overlay {
  readonly #pen: Pen;
  readonly #symbolLayer: SymbolLayer;
  /** As a selection, which stays the same list for as long as its outline can be used again. */
  #hovered: readonly Id[] = [];

  constructor(canvas: HTMLCanvasElement, view: View, palette: Palette) {
    this.#pen = new Pen(canvas, view, palette);
    this.#symbolLayer = new SymbolLayer(this.#pen);
  }

  draw(scene: FlatScene | null, marks: Marks, patch?: Patch | null): void {
    const pen = this.#pen;
    const { palette } = pen;
    const { held, hovered, gizmo } = marks;
    pen.clear(patch?.onScreen);
    if (!scene) return;
    const symbols = symbolsOf(scene);
    const carried = new Carried(scene, held);
    const { area } = patch ?? pen.view;

    if (marks.grid) drawGrid(pen, marks.grid);
    this.#shapes(scene, symbols, carried, area);
    if (this.#hovered[0] !== (hovered ?? undefined)) this.#hovered = hovered ? [hovered] : [];
    const selections = [
      { ids: this.#hovered, color: palette.accent, width: 1 },
      ...held.map(({ ids, color }) => ({
        ids,
        color: color === null ? palette.accent : palette.person(color),
        width: 2,
      })),
    ].map(({ ids, ...stroke }) => ({ outlines: selected(scene, ids).outlines, ...stroke }));
    for (const selection of selections) this.#outlineShapes(selection, carried);
    this.#symbolLayer.drawIcons(symbols, carried, area);
    for (const selection of selections) this.#outlineIcons(selection, symbols, carried);
    this.#symbolLayer.drawNames(this.namesOf(scene), carried, new Set(held.at(-1)?.ids), area);
    for (const one of held) this.#holderName(scene, one, symbols, carried);
    if (gizmo && carried.dragOf(gizmo.item.id) === STILL) drawGizmo(pen, gizmo, marks.grip);
    if (marks.cells) drawCellMarks(pen, marks.cells);
    if (marks.marquee) pen.area(boxOutline(marks.marquee), palette.accent);
    if (marks.drop) this.#drop(marks.drop);
    if (marks.landing) drawSnapMark(pen, marks.landing);
    if (marks.readout) this.#readout(marks.readout);
  }

  namesOf(scene: FlatScene): Names {
    return this.#symbolLayer.namesOf(scene, symbolsOf(scene));
  }

  #shapes(scene: FlatScene, symbols: Symbols, carried: Carried, area: Box): void {
    const pen = this.#pen;
    const { palette, context } = pen;
    const level = levelFrame(scene);
    if (level) {
      pen.begin(palette.level, 1);
      pen.trace(boxOutline(level));
      context.stroke();
    }
    pen.begin(palette.collider, 1);
    for (const tilemap of symbols.settings.tilemap_shape ? scene.enabled(["tilemap"]) : []) {
      for (const layer of layersOf(scene.document, tilemap)) {
        if (layer.enabled) drawSolidEdges(pen, scene, layer, carried.dragOf(layer.id));
      }
    }
    const guides = symbols.shownGuides([...new Set([...scene.guidesIn(area), ...carried.guides])]);
    for (const kind of ["collider", "camera"] as const) {
      pen.begin(palette[kind], 1);
      for (const item of guides) if (item.kind === kind) pen.trace(shapeOf(item), carried.dragOf(item.id));
      context.stroke();
    }
  }

  /** A box around content is thin, since it is its holder's icon that is selected. */
  #outlineShapes({ outlines, color, width }: Selection, carried: Carried): void {
    const pen = this.#pen;
    for (const thin of [true, false]) {
      pen.begin(color, thin ? 1 : width);
      for (const { item, outline } of outlines) {
        if (holdsContent(item) === thin) pen.trace(outline, carried.dragOf(item.id));
      }
      pen.strokeWithHalo();
    }
  }

  /** Of those that have no shape. A cross stands in for an icon that is hidden. */
  #outlineIcons({ outlines, color, width }: Selection, symbols: Symbols, carried: Carried): void {
    const pen = this.#pen;
    pen.begin(color, width);
    for (const { item, outline } of outlines) {
      if (outline && outline.points.length > 1 && !holdsContent(item)) continue;
      const icon = symbols.iconOf(item.id);
      const frame = icon ? boxOutline(about(icon.at, symbols.size / 2)) : spot(editorOrigin(item));
      pen.trace(frame, carried.dragOf(item.id));
    }
    pen.strokeWithHalo();
  }

  /** It stands on the top left of the first object that a teammate has selected. */
  #holderName(scene: FlatScene, { ids, name, color }: Held, symbols: Symbols, carried: Carried): void {
    const [first] = name ? selected(scene, ids).outlines : [];
    if (!first || !name || color === null) return;
    const pen = this.#pen;
    const icon = symbols.iconOf(first.item.id);
    const own = icon ? corners(about(icon.at, symbols.size / 2)) : [editorOrigin(first.item)];
    const { left, top } = around([...(first.outline?.points ?? []), ...own]);
    const [x, y] = pen.onScreen([left, top], carried.dragOf(first.item.id)).map(Math.floor) as [number, number];
    const [width, height] = pen.plateSize(name);
    const bottom = y - Math.round(ABOVE_SELECTION * pen.ratio);
    const box = { left: x, top: bottom - height, right: x + width, bottom };
    pen.plates([{ text: name, box }], pen.palette.namePlate, pen.palette.person(color));
  }

  #drop({ at, footprint, refused }: Drop): void {
    const pen = this.#pen;
    const color = refused ? pen.palette.danger : pen.palette.accent;
    pen.area(footprint, color);
    pen.begin(color, 1);
    pen.trace(spot(at));
    pen.strokeWithHalo();
  }

  #readout({ text, at }: Readout): void {
    const pen = this.#pen;
    const [width, height] = pen.plateSize(text);
    const [x, y] = pen.onScreen(at);
    const left = Math.min(Math.round(x + READOUT_OFFSET * pen.ratio), pen.canvas.width - width);
    const top = Math.min(Math.round(y + READOUT_OFFSET * pen.ratio), pen.canvas.height - height);
    pen.plates([{ text, box: { left, top, right: left + width, bottom: top + height } }], pen.palette.solid, null);
  }
}

function spot(at: Point): Outline {
  return { points: [at], closed: false, curved: false };
}

// Filling the pool with what a scene shows in the view. A drag only shifts rows here, and leaves the scene as it is.

import type { Point } from "../model/geometry/matrix";
import { STILL } from "../model/geometry/points";
import { quantise } from "../model/geometry/rounding";
import { type Color, parseColor, tinted } from "../model/scene/colors";
import { compareSlots, EACH_TILE, type Slot } from "../model/scene/drawOrder";
import { editorMatrix, type SceneObject, type SceneObjectOf } from "../model/scene/objects";
import { type Picture, sourceOf } from "../model/scene/pictures";
import { definition } from "../model/scene/values";
import type { DrawTable } from "./drawTable";
import type { FlatScene } from "./flatScene";
import type { Image, Images } from "./images";
import { LayerContent, type Sorted } from "./layerContent";
import type { LayerPages } from "./layerPages";
import { addLine } from "./lineQuads";
import { type Held, selected } from "./marks";
import type { SpritePool } from "./spritePool";
import { MISSING, QUAD, quadMatrix, spriteQuad } from "./spriteQuads";
import { textLines } from "./textLines";
import type { View } from "./view";

export class Content {
  readonly #quad = new Float64Array(QUAD);
  /** By row, 1 and up for the drag that carries it. */
  #lifted = new Uint16Array(0);
  #origin: Point = STILL;
  #zoom = 1;
  /** Within a frame, the picture of the row before, which the next one mostly shares. */
  #last: { shown: Picture; image: Image | null } | null = null;

  constructor(
    readonly pool: SpritePool,
    readonly images: Images,
    readonly pages: LayerPages,
  ) {}

  /** Objects outside `area` may be left out. */
  fill(scene: FlatScene, view: View, held: readonly Held[], axisColor: Color, area = view.area): void {
    const { width, height } = view.screen.value;
    this.#origin = view.origin;
    this.#zoom = view.zoom;
    this.#last = null;
    const background = definition(scene.document, scene.owner, "scene")?.background;
    if (background) this.#rectangle(0, 0, width, height, parseColor(background));
    else {
      this.#rectangle(0, this.#origin[1], width, 1, axisColor);
      this.#rectangle(this.#origin[0], 0, 1, height, axisColor);
    }

    const { table } = scene;
    const drags = held.filter((one) => one.drag);
    if (this.#lifted.length < table.items.length) this.#lifted = new Uint16Array(table.items.length);
    const carried = drags.flatMap(({ ids }) => selected(scene, ids).rows);
    drags.forEach(({ ids }, index) => {
      for (const row of selected(scene, ids).rows) this.#lifted[row] = index + 1;
    });
    // From a layer that is sorted by Y until the end of its z, nothing is drawn before all of it is known.
    let waiting: Sorted[] = [];
    let waitingZ: number | null = null;
    const flush = () => {
      for (const one of waiting.sort(compareSlots)) one.draw();
      [waiting, waitingZ] = [[], null];
    };
    for (const row of table.rowsIn(area, carried)) {
      const lift = this.#lifted[row] as number;
      const drag = (lift && drags[lift - 1]?.drag) || STILL;
      this.#lifted[row] = 0;
      if (waitingZ === null && this.#plainRow(table, row, drag)) continue;
      const item = table.items[row] as SceneObject;
      const slot = table.slots[row] as Slot;
      if (waitingZ !== null && slot.z !== waitingZ) flush();
      if (item.kind === "layer" && slot.feet === EACH_TILE) {
        waitingZ = slot.z;
        waiting = waiting.concat(new LayerContent(scene.document, item, drag, view, this).sorted(slot, this.pages));
      } else if (waitingZ === null) this.#row(scene, view, row, drag);
      else
        waiting.push({ ...slot, feet: quantise(slot.feet + drag[1]), draw: () => this.#row(scene, view, row, drag) });
    }
    flush();
  }

  /** False if it needs more than its quad. */
  #plainRow(table: DrawTable, row: number, drag: Point): boolean {
    const image = table.plain[row] ? this.#imageOf(table.pictures[row] as Picture) : null;
    if (!image || image === this.images.missing) return false;
    const [quad, quads] = [this.#quad, table.quads];
    for (let part = 0; part < QUAD; part += 1) quad[part] = quads[row * QUAD + part] as number;
    this.#toScreen(drag);
    this.pool.add(quad, image);
    return true;
  }

  #imageOf(shown: Picture): Image | null {
    if (shown !== this.#last?.shown) this.#last = { shown, image: this.images.file(sourceOf(shown)) };
    return this.#last.image;
  }

  #row({ table, document }: FlatScene, view: View, row: number, drag: Point): void {
    if (this.#plainRow(table, row, drag)) return;
    const item = table.items[row] as SceneObject;
    if (item.kind === "text") this.#text(item, drag);
    if (item.kind === "layer") new LayerContent(document, item, drag, view, this).draw(this.pages);
    const shown = table.pictures[row];
    const image = shown && this.#imageOf(shown);
    if (!image || item.kind !== "sprite") return;
    const quad = this.#quad;
    // That also stands for a file that cannot be loaded.
    if (image === this.images.missing) quad.set(spriteQuad(item, MISSING));
    else {
      const { left, top, right, bottom } = view.area;
      const [dx, dy] = drag;
      quad.set(spriteQuad(item, shown, { left: left - dx, top: top - dy, right: right - dx, bottom: bottom - dy }));
    }
    this.#toScreen(drag);
    this.pool.add(quad, image);
  }

  #text(item: SceneObjectOf<"text">, drag: Point): void {
    const matrix = editorMatrix(item);
    const onScreen = item.props.font_size * Math.hypot(matrix[0], matrix[1]) * this.#zoom;
    const color = tinted(item.color, parseColor(item.props.color));
    for (const { text, box } of textLines(item)) {
      this.#quad.set([...quadMatrix(matrix, box), 0, 0, 0, 0, 0, 0, ...color]);
      this.#toScreen(drag);
      addLine(this.pool, this.images, this.#quad, text, onScreen);
    }
  }

  #toScreen(drag: Point): void {
    const quad = this.#quad;
    for (let part = 0; part < 4; part += 1) quad[part] = (quad[part] as number) * this.#zoom;
    quad[4] = ((quad[4] as number) + drag[0]) * this.#zoom + this.#origin[0];
    quad[5] = ((quad[5] as number) + drag[1]) * this.#zoom + this.#origin[1];
  }

  #rectangle(x: number, y: number, width: number, height: number, color: Color): void {
    this.#quad.set([width, 0, 0, height, x, y, 0, 0, 1, 1, 1, 1, ...color]);
    this.pool.add(this.#quad, this.images.white);
  }
}

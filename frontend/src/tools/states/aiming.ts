// A painting tool is in hand and no button is down: the layer shows what a click would paint.

import { around } from "../../model/geometry/boxes";
import type { Point } from "../../model/geometry/matrix";
import { keyOf, TooManyCells } from "../../model/painting/painted";
import { outlineOf, spanOutline } from "../../model/painting/regions";
import { setOf, traceOf } from "../painting/choosing";
import type { Easel } from "../painting/easel";
import { MINE, type Painting } from "../painting/painting";
import { nearestPlace } from "../painting/terrainTrace";
import { carrying, erasing, MOST_PREVIEWED, rectangle } from "../painting/traces";
import { Marking } from "./marking";
import { Panning } from "./panning";
import type { Input, Pointer, State } from "./state";
import { Stroking } from "./stroking";

export class Aiming {
  #pointer: Pointer | null = null;
  /** The cells from which the preview would be the same, with the keys that were down for it. */
  #shown: { keys: string; cells: ReadonlySet<string> } | null = null;

  constructor(readonly painting: Painting) {}

  /** Gives the gesture that begins, if one does. */
  handle(input: Input): State | null {
    const { easel, editor } = this.painting;
    if (input.type === "move") this.#preview(input.pointer);
    if (input.type !== "press" || !easel) return null;
    this.clear();
    if (input.pans) return new Panning(editor, input.pointer);
    editor.follow(null);
    const begun = this.painting.attempt(() => this.#begin(easel, input.pointer, input.picks ?? false));
    return begun?.handle({ type: "move", pointer: input.pointer }) ?? null;
  }

  /** Anew, where the pointer is or was last. Null if it has left the view. */
  refresh(pointer = this.#pointer): void {
    this.clear();
    this.#pointer = pointer;
    if (pointer && this.painting.active) this.#preview(pointer);
  }

  clear(): void {
    this.#shown = null;
    this.painting.wet.wipe(MINE);
    this.painting.aim.set(null);
  }

  #begin(easel: Easel, pointer: Pointer, picks: boolean): State | null {
    const { painting } = this;
    const { kit } = painting;
    const [tool, region] = [kit.tool.value, kit.region.value];
    const start = easel.cellAt(pointer.world);
    if (picks && tool === "terrain") return this.#pickTerrain(easel, pointer.world);
    if (tool === "picker" || (picks && tool !== "eraser")) return new Marking(painting, easel, pointer, "stamp");
    if (tool === "region" && !region?.has(start)) return new Marking(painting, easel, pointer, "region");
    if (painting.refuses(painting.obstacle)) return null;
    if (tool === "region" && region) {
      const trace = carrying(easel, region, start, pointer.flips, (moved) => kit.region.set(moved));
      return new Stroking(painting, easel, trace, null);
    }
    const trace = picks ? rectangle(easel, () => erasing, start) : traceOf(painting, easel, pointer);
    return trace && new Stroking(painting, easel, trace, region);
  }

  #pickTerrain(easel: Easel, world: Point): null {
    const { document, cells } = easel;
    const cell = cells.at(...easel.cellAt(world));
    const tileset = cell.tiles?.at(-1)?.tileset;
    for (const { id } of tileset ? document.children(tileset, "terrain_set") : []) {
      const set = setOf(easel, document.entries(id, "terrain")[0]?.id ?? "");
      const terrain = set.labelsOf(cell)?.[nearestPlace(set, easel.axialAt(world))];
      if (!terrain) continue;
      this.painting.kit.tileset.set(tileset ?? null);
      this.painting.kit.takeTerrain(terrain);
      break;
    }
    return null;
  }

  #preview(pointer: Pointer): void {
    const { painting } = this;
    const { easel, kit } = painting;
    this.#pointer = pointer;
    if (!easel) return;
    const tool = kit.tool.value;
    const cell = easel.cellAt(pointer.world);
    // The terrain brush aims at parts of a cell, and a fill reaches as far as the view.
    const part = tool === "terrain" && easel.axialAt(pointer.world).map((along) => Math.floor(along * 8));
    const keys = [pointer.shift, pointer.flips, part, ...Object.values(painting.editor.view.area)].join();
    if (this.#shown?.keys === keys && this.#shown.cells.has(keyOf(cell))) return;
    this.clear();
    const refused = painting.obstacle !== null && tool !== "picker" && tool !== "region";
    const painted = refused ? [] : this.#painted(easel, pointer);
    const cells = painted.length > 0 ? painted.map(({ at }) => at) : [cell];
    this.#shown = { keys, cells: new Set((tool === "fill" ? cells : [cell]).map(keyOf)) };
    if (cells.length > MOST_PREVIEWED) {
      painting.aim.set({ edges: spanOutline(easel.grid, easel.lattice, around(cells)) });
      return;
    }
    // An eraser that showed its work beforehand would hide what it is aimed at.
    if (tool !== "eraser") painting.wet.add(MINE, easel.cells, painted);
    painting.aim.set({ edges: outlineOf(easel.grid, easel.lattice, cells), refused });
  }

  #painted(easel: Easel, pointer: Pointer) {
    const region = this.painting.kit.region.value;
    try {
      const painted = traceOf(this.painting, easel, pointer)?.to(pointer.world, false).painted ?? [];
      return painted.filter(({ at }) => region?.has(at) ?? true);
    } catch (error) {
      // A click will tell.
      if (error instanceof TooManyCells) return [];
      throw error;
    }
  }
}

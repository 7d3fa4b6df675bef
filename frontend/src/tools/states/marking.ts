// A rectangle of cells is being drawn, to select it or to take it as the stamp.

import { around } from "../../model/geometry/boxes";
import { Region } from "../../model/painting/regions";
import type { Easel } from "../painting/easel";
import type { Painting } from "../painting/painting";
import { hasLeft, type Input, type Pointer, type State } from "./state";

export class Marking implements State {
  readonly name = "marking";
  #dragged = false;

  constructor(
    readonly painting: Painting,
    readonly easel: Easel,
    readonly start: Pointer,
    readonly purpose: "region" | "stamp",
  ) {}

  handle(input: Input): State | null {
    const { painting, easel, start } = this;
    if (input.type === "move" || input.type === "release") {
      this.#dragged ||= hasLeft(start, input.pointer, painting.editor.view);
      const span = around([start.world, input.pointer.world].map((world) => easel.cellAt(world)));
      const region = painting.attempt(() => new Region(easel.lattice, span));
      if (region && input.type === "move") {
        painting.aim.set({ edges: region.outline(easel.grid), isRegion: this.purpose === "region" });
        return this;
      }
      if (region) this.#take(region);
    } else if (input.type !== "cancel") return this;
    painting.aim.set(null);
    return null;
  }

  #take(region: Region): void {
    const { kit } = this.painting;
    if (this.purpose === "region") {
      kit.region.set(this.#dragged ? region : null);
      return;
    }
    const stamp = region.content(this.easel.cells);
    const tileset = stamp[0]?.cell.tiles?.[0]?.tileset;
    if (tileset) kit.tileset.set(tileset);
    // As in Tiled, picking nothing gives something that erases.
    if (stamp.length > 0) kit.takeStamp(stamp);
    else kit.tool.set("eraser");
  }
}

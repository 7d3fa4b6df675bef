// What is in the painter's hand: the tool, the stamp or terrain, and the selected region.

import { sameValue } from "../../model/document/props";
import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import type { Region } from "../../model/painting/regions";
import type { Stamp } from "../../model/painting/stamps";
import { Watched } from "../../sync/watched";

export type Tool = "brush" | "terrain" | "eraser" | "rectangle" | "line" | "fill" | "picker" | "region";

const STAMPING: readonly (Tool | null)[] = ["brush", "rectangle", "line", "fill"];

export function usesStamp(tool: Tool | null): boolean {
  return STAMPING.includes(tool);
}

export class Kit {
  /** Without one, the pointer selects and moves objects. */
  readonly tool = new Watched<Tool | null>(null);
  readonly stamp = new Watched<Stamp>([], sameValue);
  readonly random = new Watched(false);
  readonly terrain = new Watched<Id | null>(null);
  /** The one whose tiles the palette shows. */
  readonly tileset = new Watched<Id | null>(null);
  /** While there is one, nothing is painted outside it. */
  readonly region = new Watched<Region | null>(null);
  clipboard: Stamp = [];
  /** In the world, where the last stroke ended. */
  lastPoint: Point | null = null;
  /** Changes with each stroke. */
  seed = Math.floor(Math.random() * 2 ** 31);

  /** With a tool that paints it. */
  takeStamp(stamp: Stamp): void {
    this.stamp.set(stamp);
    if (!usesStamp(this.tool.value)) this.tool.set("brush");
  }

  takeTerrain(terrain: Id): void {
    this.terrain.set(terrain);
    this.tool.set("terrain");
  }
}

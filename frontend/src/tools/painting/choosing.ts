// From the tool in hand and a press to the trace that it begins.

import type { Id } from "../../model/document/records";
import { STILL } from "../../model/geometry/points";
import { type Ink, scattering, stamping, tiling } from "../../model/painting/stamps";
import { TerrainSet } from "../../model/painting/terrainSet";
import type { Pointer } from "../states/state";
import type { Easel } from "./easel";
import type { Painting } from "./painting";
import { TerrainTrace } from "./terrainTrace";
import { erasing, filling, freehand, rectangle, straight, type Trace } from "./traces";

const terrainSets = new WeakMap<Easel, Map<Id, TerrainSet>>();

/** Null for a tool that does not paint. With Shift, a brush goes on in a line from where the last stroke ended. */
export function traceOf(painting: Painting, easel: Easel, { world, shift, flips }: Pointer): Trace | null {
  const { kit, editor } = painting;
  const stamp = kit.stamp.value;
  const from = (shift && kit.lastPoint) || world;
  const ink = (plain: () => Ink) => (kit.random.value ? scattering(easel.document, stamp, kit.seed) : plain());
  const whole = () => stamping(easel.lattice, stamp);
  switch (kit.tool.value) {
    case "brush":
      return freehand(easel, ink(whole), easel.cellAt(from));
    case "eraser":
      return freehand(easel, erasing, easel.cellAt(from));
    case "line":
      return straight(easel, ink(whole), easel.cellAt(world));
    case "rectangle":
      return rectangle(easel, (corner) => ink(() => tiling(stamp, corner)), easel.cellAt(world));
    case "fill": {
      const pattern = ink(() => tiling(stamp, STILL));
      const region = kit.region.value;
      if (shift && region)
        return { grows: false, to: (_, all) => ({ painted: all ? region.cells.flatMap(pattern) : [], frame: region }) };
      return filling(easel, pattern, region, editor.view.area);
    }
    case "terrain": {
      const terrain = kit.terrain.value as Id;
      const lacked = () => painting.refuses("This terrain set has no tile for some of those cells, so they were left.");
      return new TerrainTrace(
        easel,
        { set: setOf(easel, terrain), terrain, seed: kit.seed, wide: flips, lacked },
        from,
      );
    }
    default:
      return null;
  }
}

/** Worked out once for each state of the document. */
export function setOf(easel: Easel, terrain: Id): TerrainSet {
  const id = easel.document.get(terrain)?.place.owner ?? "";
  const known = terrainSets.get(easel) ?? new Map<Id, TerrainSet>();
  const set = known.get(id) ?? new TerrainSet(easel.document, id);
  terrainSets.set(easel, known.set(id, set));
  return set;
}

// What the keys and menus do to the selected region and to the stamp.

import type { Change } from "../../model/painting/lattice";
import { Region } from "../../model/painting/regions";
import { changedStamp } from "../../model/painting/stamps";
import type { Painting } from "./painting";
import { erasing } from "./traces";

export function selectAllCells(painting: Painting): void {
  const { easel, kit } = painting;
  if (!easel || easel.mapSpan.left > easel.mapSpan.right) return;
  painting.attempt(() => kit.region.set(new Region(easel.lattice, easel.mapSpan)));
}

export function copyCells(painting: Painting): void {
  const { easel, kit } = painting;
  const content = (easel && kit.region.value?.content(easel.cells)) ?? [];
  if (!painting.refuses(content.length > 0 ? null : "The region is empty on this layer.")) kit.clipboard = content;
}

export function deleteCells(painting: Painting): void {
  const { easel, kit } = painting;
  if (!easel || painting.refuses(easel.obstacle)) return;
  void painting.paint(easel, kit.region.value?.cells.flatMap(erasing) ?? []);
}

/** As in Tiled, the brush takes what was copied, and a click puts it down. */
export function pasteCells({ kit }: Painting): void {
  kit.region.set(null);
  kit.random.set(false);
  kit.stamp.set(kit.clipboard);
  kit.tool.set("brush");
}

export function changeStamp({ easel, kit }: Painting, change: Change | "turnBack"): void {
  if (!easel) return;
  const { lattice } = easel;
  let stamp = kit.stamp.value;
  for (let times = change === "turnBack" ? lattice.steps.length - 1 : 1; times > 0; times -= 1) {
    stamp = changedStamp(lattice, stamp, change === "turnBack" ? "turn" : change);
  }
  kit.stamp.set(stamp);
}

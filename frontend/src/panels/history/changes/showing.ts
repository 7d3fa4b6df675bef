// Showing where one difference is: in its scene, or among the assets.

import type * as wire from "../../../generated/wire";
import { around, type Box, center, grown } from "../../../model/geometry/boxes";
import { markedPoints } from "../../../viewport/diffMarks";
import type { View } from "../../../viewport/view";
import { showGraphNode } from "../../tabs/behavior/showing";
import type { Workbench } from "../../workbench";
import type { Comparison } from "./comparison";

const IN_A_SCENE = ["object", "group", "layer"];

export async function showDifference(bench: Workbench, comparison: Comparison, difference: wire.Difference) {
  const { editor, live, tabs } = bench;
  const { id, type, status, owner } = difference;
  const scene = IN_A_SCENE.includes(type) ? difference.scene : null;
  const home = scene ?? owner ?? id;
  // What has been removed with its scene, or has no outline in one, can be seen only at a moment that has it.
  if (
    !editor.document.get(home) &&
    !(await live.past.reach(status === "removed" ? comparison.start : comparison.end))
  ) {
    return;
  }
  if (!scene) {
    if (editor.document.get(home)?.type !== "settings") editor.selectAsset(home);
    if (type === "graph_node" || type === "edge") showGraphNode(bench, home, id);
    return;
  }
  tabs.open(scene);
  await comparison.loaded;
  const marks = comparison.found.value.diff?.scene;
  if (!marks || editor.owner.value !== scene) return;
  const ids = type === "group" ? editor.document.members(id).map((member) => member.id) : [id];
  editor.select(ids);
  const points = markedPoints(marks, (marked) => ids.includes(marked.split("/").at(-1) as string));
  if (points.length > 0) editor.moveView((view) => bringIntoView(view, around(points)));
}

/** The zoom stays if it can, since a change is understood by what stands around it. */
function bringIntoView(view: View, box: Box): void {
  const { area, zoom } = view;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const [x, y] = center(box);
  if (width < area.right - area.left && height < area.bottom - area.top) view.show({ x, y, zoom });
  else view.frame(grown(box, Math.max(width, height) / 10));
}

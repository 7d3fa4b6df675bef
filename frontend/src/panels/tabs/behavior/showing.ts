// Pointing at a node of a graph from elsewhere in the editor.

import type { Id } from "../../../model/document/records";
import { Watched } from "../../../sync/watched";
import type { Workbench } from "../../workbench";

export interface Pointed {
  readonly behavior: Id;
  readonly node: Id;
  readonly message?: string;
}

const POINTED = new WeakMap<Workbench, Watched<Pointed | null>>();

/** The latest request. It is kept, since the tab may have to be loaded first. */
export function pointedNode(bench: Workbench): Watched<Pointed | null> {
  const pointed = POINTED.get(bench) ?? new Watched<Pointed | null>(null);
  POINTED.set(bench, pointed);
  return pointed;
}

/** Open a behavior's tab with one node selected and in the middle. A message marks it as being at fault. */
export function showGraphNode(bench: Workbench, behavior: Id, node: Id, message?: string): void {
  bench.tabs.open(behavior);
  pointedNode(bench).set({ behavior, node, message });
}

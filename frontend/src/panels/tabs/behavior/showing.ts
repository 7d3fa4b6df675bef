// Pointing at a node of a graph from elsewhere in the editor.

import type { Id } from "../../../model/document/records";
import type { Workbench } from "../../workbench";
import { graphOf } from "./graphEditing";

/** Open a behavior's tab with one node selected and in the middle. A message marks it as being at fault. */
export function showGraphNode(bench: Workbench, behavior: Id, node: Id, message?: string): void {
  const graph = graphOf(bench, behavior);
  bench.tabs.open(behavior);
  graph.select([node]);
  graph.sought.set(bench.editor.document.get(node)?.type === "graph_node" ? node : null);
  graph.fault.set(message ? { node, message } : null);
}

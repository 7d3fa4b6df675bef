// The menu of a graph. It also connects and disconnects, for those who use no pointer.

import type { Port } from "../../../generated/graphNodes";
import { type DocumentRecord, recordName } from "../../../model/document/records";
import { connectable, liveEdges, typeOf } from "../../../model/scene/graphs";
import type { MenuEntry, MenuItem } from "../../../ui/Menu";
import { entries, type Parts } from "../../menus";
import type { Workbench } from "../../workbench";
import type { GraphEditing } from "./graphEditing";
import { joining } from "./offers";

export function graphMenu(bench: Workbench, graph: GraphEditing): MenuEntry[] {
  const { nodes, selected } = graph;
  const only = selected.length === 1 ? nodes[0] : undefined;
  const history: Parts = bench.guest ? [] : ["-", "showHistory", ...(only ? (["blame"] as const) : [])];
  if (selected.length === 0) return entries(bench, ["addNode", "paste", "selectAll", ...history]);
  if (nodes.length === 0) return entries(bench, ["delete", ...history]);
  const wiring = only && bench.editor.canEdit ? wiringOf(bench, graph, only) : [];
  return entries(bench, ["cut", "copy", "paste", "duplicate", "delete", "-", "addNode", ...wiring, ...history]);
}

function wiringOf({ editor: { document } }: Workbench, graph: GraphEditing, node: DocumentRecord): Parts {
  const isAllowed = connectable(document, graph.behavior);
  const nodes = document.children(graph.behavior, "graph_node");
  const inputsFor = (port: Port) =>
    nodes.flatMap((taker) =>
      typeOf(taker).inputs.flatMap((input): MenuItem[] => {
        const ends = joining({ node: node.id, side: "output", port }, taker.id, input);
        const label = input.label ? `${recordName(taker)}: ${input.label}` : recordName(taker);
        return taker !== node && isAllowed(ends) ? [{ label, run: () => graph.connect(ends) }] : [];
      }),
    );
  const outputs = typeOf(node).outputs.map((port) => ({ label: port.label || "Next", entries: inputsFor(port) }));
  const edges = liveEdges(document, graph.behavior).filter(({ ends }) =>
    [ends.from_node, ends.to_node].includes(node.id),
  );
  const usable = outputs.filter((output) => output.entries.length > 0);
  return [
    ...(usable.length > 0 ? [{ label: "Connect", entries: usable }] : []),
    { label: "Disconnect", disabled: edges.length === 0, run: () => graph.delete(edges.map(({ id }) => id)) },
  ];
}

// Questions about a behavior's graph: which edges count, what may be connected, and what a copy of nodes holds.

import { FITS, NODE_TYPES, type NodeKind, type NodeType, type PortType } from "../../generated/graphNodes";
import type * as wire from "../../generated/wire";
import type { Document } from "../document/document";
import type { DocumentRecord, Id } from "../document/records";

export type Ends = wire.CopiedEdge;

export interface Edge {
  readonly id: Id;
  readonly ends: Ends;
  /** That of its output. */
  readonly type: PortType;
}

export function typeOf(node: DocumentRecord): NodeType {
  return NODE_TYPES[node.kind as NodeKind];
}

/** An undo can bring an edge back without a node, or to a port that has got another. The later one has the port. */
export function liveEdges(document: Document, behavior: Id): Edge[] {
  const seated = new Map<string, Edge>();
  for (const { id, props } of document.children(behavior, "edge")) {
    const { from_node, from_port, to_node, to_port } = props as unknown as Ends;
    const ends = { from_node, from_port, to_node, to_port };
    const type = carried(document, behavior, ends);
    if (type)
      seated.set(type === "flow" ? `from ${from_node} ${from_port}` : `to ${to_node} ${to_port}`, { id, ends, type });
  }
  return [...seated.values()];
}

/** Gives the test of whether the server would take an edge, for the graph as it is now. */
export function connectable(document: Document, behavior: Id): (ends: Ends) => boolean {
  const givers = new Map<Id, Id[]>();
  for (const { ends, type } of liveEdges(document, behavior)) {
    if (type !== "flow") givers.set(ends.to_node, [...(givers.get(ends.to_node) ?? []), ends.from_node]);
  }
  return (ends) => {
    const type = carried(document, behavior, ends);
    if (!type || type === "flow") return type === "flow";
    const feeding = new Set([ends.from_node]);
    for (const taker of feeding) for (const giver of givers.get(taker) ?? []) feeding.add(giver);
    return !feeding.has(ends.to_node);
  };
}

export function copyNodes(document: Document, behavior: Id, ids: ReadonlySet<Id>): wire.NodeClipboard {
  const nodes = document.children(behavior, "graph_node").filter(({ id }) => ids.has(id));
  const edges = liveEdges(document, behavior).map(({ ends }) => ends);
  return {
    nodes: nodes.map(({ id, kind, props }) => ({ id, kind: kind as NodeKind, props })),
    edges: edges.filter(({ from_node, to_node }) => ids.has(from_node) && ids.has(to_node)),
  };
}

/** What an edge would carry, if both its ports are there and fit. */
function carried(document: Document, behavior: Id, ends: Ends): PortType | undefined {
  const [giver, taker] = [document.get(ends.from_node), document.get(ends.to_node)];
  if (giver?.place.owner !== behavior || taker?.place.owner !== behavior) return undefined;
  const output = typeOf(giver).outputs.find(({ key }) => key === ends.from_port);
  const input = typeOf(taker).inputs.find(({ key }) => key === ends.to_port);
  return output && input && FITS[output.type].includes(input.type) ? output.type : undefined;
}

// A graph's records as the nodes and edges that React Flow draws.

import type { Edge as FlowEdge, Node as FlowNode } from "@xyflow/react";
import { useState } from "react";
import type { NodeType } from "../../../generated/graphNodes";
import type { Document } from "../../../model/document/document";
import { sameValue } from "../../../model/document/props";
import { type Id, recordName } from "../../../model/document/records";
import type { Point } from "../../../model/geometry/matrix";
import { liveEdges, typeOf } from "../../../model/scene/graphs";
import { boxOf, type Row, rowsOf } from "./cards";
import type { GraphEditing } from "./graphEditing";

export type Card = FlowNode<{
  readonly behavior: Id;
  readonly type: NodeType;
  readonly title: string;
  readonly rows: readonly Row[];
  /** Each port that has an edge, as `input KEY` or `output KEY`. */
  readonly wired: readonly string[];
  readonly fault: string | null;
}>;

/** `dragged` has the spots of the nodes that are being moved. */
export function useFlowItems(document: Document, graph: GraphEditing, dragged: ReadonlyMap<Id, Point>) {
  const { behavior, fault } = graph;
  const selected = new Set(graph.selection.value);
  const wired = new Map<Id, string[]>();
  const wire = (node: Id, port: string) => wired.set(node, [...(wired.get(node) ?? []), port]);
  const edges = liveEdges(document, behavior).map(({ id, ends, type }): FlowEdge => {
    const { from_node, from_port, to_node, to_port } = ends;
    const [giver, taker] = [from_node, to_node].map((node) => recordName(document.require(node)));
    wire(from_node, `output ${from_port}`);
    wire(to_node, `input ${to_port}`);
    return {
      id,
      source: from_node,
      sourceHandle: from_port,
      target: to_node,
      targetHandle: to_port,
      className: `carries-${type}`,
      ariaLabel: `From ${from_port} of ${giver} to ${to_port} of ${taker}`,
      selected: selected.has(id),
    };
  });
  const nodes = document.children(behavior, "graph_node").map((node): Card => {
    const { id } = node;
    const { left, top, right, bottom } = boxOf(document, node);
    const [x, y] = dragged.get(id) ?? [left, top];
    const size = { width: right - left, height: bottom - top };
    const title = recordName(node);
    const blamed = fault.value?.node === id ? fault.value.message : null;
    return {
      id,
      type: "card",
      position: { x, y },
      ...size,
      // Without this, React Flow hides a node's edges until it has measured the changed node again.
      measured: size,
      selected: selected.has(id),
      ariaLabel: title,
      data: {
        behavior,
        type: typeOf(node),
        title,
        rows: rowsOf(document, node),
        wired: wired.get(id) ?? [],
        fault: blamed,
      },
    };
  });
  return { nodes: useSteady(nodes), edges: useSteady(edges) };
}

/** An item that has not changed stays the same object, so that React Flow does not draw it again. */
function useSteady<Item extends { readonly id: Id }>(items: readonly Item[]): Item[] {
  const [kept] = useState({ items: [] as Item[] });
  const earlier = new Map(kept.items.map((item) => [item.id, item]));
  const steady = items.map((item) => (sameValue(earlier.get(item.id), item) ? (earlier.get(item.id) as Item) : item));
  if (!sameValue(steady, kept.items)) kept.items = steady;
  return kept.items;
}

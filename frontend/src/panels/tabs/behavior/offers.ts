// Which nodes can be added, and how a new one takes a wire that was dropped on empty space.

import { FITS, NODE_TYPES, type NodeKind, type NodeType, type Port } from "../../../generated/graphNodes";
import type { Id } from "../../../model/document/records";
import type { Ends } from "../../../model/scene/graphs";

export interface LooseEnd {
  readonly node: Id;
  readonly side: "input" | "output";
  readonly port: Port;
}

export function offered(from?: LooseEnd): NodeType[] {
  return Object.values(NODE_TYPES).filter((type) => !from || partner(from, type));
}

export function endsFor(from: LooseEnd, kind: NodeKind, id: Id): Ends | undefined {
  const port = partner(from, NODE_TYPES[kind]);
  return port && joining(from, id, port);
}

export function joining(from: LooseEnd, node: Id, port: Port): Ends {
  return from.side === "output"
    ? { from_node: from.node, from_port: from.port.key, to_node: node, to_port: port.key }
    : { from_node: node, from_port: port.key, to_node: from.node, to_port: from.port.key };
}

/** Anything fits an input of text, so a port of the same type comes first, and then one that takes any value. */
function partner({ side, port: { type } }: LooseEnd, { inputs, outputs }: NodeType): Port | undefined {
  const fitting =
    side === "output"
      ? inputs.filter((port) => FITS[type].includes(port.type))
      : outputs.filter((port) => FITS[port.type].includes(type));
  return fitting.find((port) => port.type === type) ?? fitting.find((port) => port.type === "any") ?? fitting[0];
}

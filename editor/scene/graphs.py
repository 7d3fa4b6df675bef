"""Questions about a behavior's graph: which edges count, and whether it is too large."""

from typing import NamedTuple

from editor.model.document import Document
from editor.model.graph_nodes import NODE_TYPES, Port, fits
from editor.model.limits import Limits
from editor.model.records import Id, Record
from editor.model.refusals import Refusal


class End(NamedTuple):
    node: Id
    port: str


class Edge(NamedTuple):
    id: Id
    source: End
    target: End
    flow: bool

    @property
    def seat(self) -> tuple[bool, End]:
        """The port that has room for only this edge: a flow output, or a value input."""
        return self.flow, self.source if self.flow else self.target


def output_of(node: Record, key: str) -> Port | None:
    return next((port for port in NODE_TYPES[node.kind].outputs if port.key == key), None)


def input_of(node: Record, key: str) -> Port | None:
    return next((port for port in NODE_TYPES[node.kind].inputs if port.key == key), None)


def joined_edges(document: Document, behavior: Id) -> list[Edge]:
    """In order, the edges that have both their ends. An undo can bring one back without, and it lies dormant."""
    nodes = {node.id: node for node in document.children(behavior, "graph_node")}
    edges = []
    for record in document.children(behavior, "edge"):
        source, target = (
            End(record.props.get(f"{side}_node", ""), record.props.get(f"{side}_port", "")) for side in ("from", "to")
        )
        if source.node in nodes and target.node in nodes:
            output, taken = output_of(nodes[source.node], source.port), input_of(nodes[target.node], target.port)
            if output and taken and fits(output.type, taken.type):
                edges.append(Edge(record.id, source, target, output.type == "flow"))
    return edges


def live_edges(document: Document, behavior: Id) -> list[Edge]:
    """The edges that count. An undo can bring one back to a port that has got another; the later one has it."""
    edges = joined_edges(document, behavior)
    seated = {edge.seat: edge for edge in edges}
    return [edge for edge in edges if seated[edge.seat] is edge]


def refuse_too_large_graph(document: Document, behavior: Id, limits: Limits) -> None:
    nodes, edges = len(document.entries(behavior, "graph_node")), len(document.entries(behavior, "edge"))
    for count, things, limit in ((nodes, "nodes", limits.graph_nodes), (edges, "edges", limits.graph_edges)):
        if count > limit:
            raise Refusal(
                "too_large", f"{document[behavior].name} would have {count:,} {things}; the limit is {limit:,}"
            )

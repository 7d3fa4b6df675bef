"""Questions about a behavior's graph: which edges count, and whether it is too large."""

from collections.abc import Iterable
from typing import NamedTuple

from editor.model.document import Document
from editor.model.graph_nodes import NODE_TYPES, Port, fits
from editor.model.limits import Limits
from editor.model.records import Id, Record
from editor.model.refusals import Refusal
from editor.scene.tree import entry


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
    return [edge for record in document.children(behavior, "edge") if (edge := _joined(document, record))]


def edges_at(document: Document, node: Id) -> list[Edge]:
    """Those of `joined_edges` that touch one node, at the cost of only them."""
    records = sorted(map(document.__getitem__, document.referrers(node)), key=entry)
    return [edge for record in records if record.type == "edge" and (edge := _joined(document, record))]


def live_edges(document: Document, behavior: Id) -> list[Edge]:
    """The edges that count. An undo can bring one back to a port that has got another; the later one has it."""
    return _seated(joined_edges(document, behavior))


def feeding(document: Document, node: Id) -> set[Id]:
    """A node, and all whose values reach it."""
    found, pending = {node}, [node]
    for taker in pending:
        edges = _seated(edge for edge in edges_at(document, taker) if not edge.flow and edge.target.node == taker)
        fresh = {edge.source.node for edge in edges} - found
        found |= fresh
        pending += fresh
    return found


def refuse_too_large_graph(document: Document, behavior: Id, limits: Limits, nodes: int = 0, edges: int = 0) -> None:
    """`nodes` and `edges` are yet to be added."""
    nodes += len(document.entries(behavior, "graph_node"))
    edges += len(document.entries(behavior, "edge"))
    for count, things, limit in ((nodes, "nodes", limits.graph_nodes), (edges, "edges", limits.graph_edges)):
        if count > limit:
            name = document[behavior].name
            raise Refusal("too_large", f"{name} would have {count:,} {things}; the limit is {limit:,}")


def _joined(document: Document, edge: Record) -> Edge | None:
    giver, taker = document.get(edge.props.get("from_node")), document.get(edge.props.get("to_node"))
    if giver is None or taker is None or not giver.place.owner == taker.place.owner == edge.place.owner:
        return None
    output, taken = output_of(giver, edge.props.get("from_port", "")), input_of(taker, edge.props.get("to_port", ""))
    if output is None or taken is None or not fits(output.type, taken.type):
        return None
    return Edge(edge.id, End(giver.id, output.key), End(taker.id, taken.key), output.type == "flow")


def _seated(edges: Iterable[Edge]) -> list[Edge]:
    latest = {edge.seat: (index, edge) for index, edge in enumerate(edges)}
    return [edge for _, edge in sorted(latest.values())]

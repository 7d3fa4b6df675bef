"""Copying nodes of a graph, and pasting them into the same behavior or another."""

from graphlib import CycleError, TopologicalSorter

from msgspec import Struct

from editor.commands.base import Command, named
from editor.commands.checks import refuse_misdirected, refuse_unless_finite, well_formed
from editor.commands.copies import copied_props
from editor.commands.graphs import NodeKind, add_edge, add_node, checked_edge
from editor.commands.targets import of_kind
from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.document import Document
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal
from editor.scene.graphs import Edge, End, live_edges, refuse_too_large_graph


class CopiedNode(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: Id
    """The original, by which the clipboard's edges name it."""
    kind: NodeKind
    props: Props


class CopiedEdge(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    from_node: Id
    from_port: str
    to_node: Id
    to_port: str


class NodeClipboard(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    nodes: list[CopiedNode]
    edges: list[CopiedEdge]


class PasteNodes(Command, tag="paste_nodes"):
    """Creates the nodes, `dx` and `dy` from where they were, and then the edges among them."""

    behavior: Id
    clipboard: NodeClipboard
    dx: float = 0
    dy: float = 0


def copy_nodes(document: Document, ids: list[Id]) -> NodeClipboard:
    """A snapshot of nodes, with the edges among them."""
    nodes = {node_id: of_kind(document, node_id, "graph_node") for node_id in ids}
    behaviors = dict.fromkeys(str(node.place.owner) for node in nodes.values())
    edges = (edge for behavior in behaviors for edge in live_edges(document, behavior))
    return NodeClipboard(
        [CopiedNode(node.id, node.kind, node.props) for node in nodes.values()],
        [
            CopiedEdge(*edge.source, *edge.target)
            for edge in edges
            if {edge.source.node, edge.target.node} <= nodes.keys()
        ],
    )


def paste_nodes(edit: Edit, command: PasteNodes) -> str:
    behavior, clipboard = of_kind(edit.document, command.behavior, "behavior"), command.clipboard
    refuse_unless_finite("dx and dy", (command.dx, command.dy))
    refuse_too_large_graph(edit.document, behavior.id, edit.limits, len(clipboard.nodes), len(clipboard.edges))
    nodes = {copied.id: _add(edit, behavior, copied, command) for copied in clipboard.nodes}
    if len(nodes) < len(clipboard.nodes):
        raise Refusal("malformed", "The clipboard holds a node twice")
    edges = []
    for copied in clipboard.edges:
        if not {copied.from_node, copied.to_node} <= nodes.keys():
            raise Refusal("malformed", "The clipboard holds an edge without its nodes")
        source, target = (
            End(nodes[copied.from_node].id, copied.from_port),
            End(nodes[copied.to_node].id, copied.to_port),
        )
        edges.append(checked_edge(edit, edit.new_id(), source, target))
        add_edge(edit, edges[-1])
    _refuse_tangled(edges)
    return f"Paste {named(list(nodes.values()), 'nodes')} into {behavior.name}"


def _add(edit: Edit, behavior: Record, copied: CopiedNode, command: PasteNodes) -> Record:
    """What a value refers to may have been deleted since the copy. It then lies dormant, as in the original."""
    node = add_node(edit, edit.new_id(), behavior, copied.kind)
    props = copied_props({key: well_formed(edit, node, key, value) for key, value in copied.props.items()}, {})
    for key, value in props.items():
        refuse_misdirected(edit, node, key, value)
    write(edit, node.id, props | {"left": props.get("left", 0) + command.dx, "top": props.get("top", 0) + command.dy})
    return edit.document[node.id]


def _refuse_tangled(edges: list[Edge]) -> None:
    if len({edge.seat for edge in edges}) < len(edges):
        raise Refusal("malformed", "The clipboard holds two edges at a port that takes one")
    sorter: TopologicalSorter[Id] = TopologicalSorter()
    for edge in edges:
        if not edge.flow:
            sorter.add(edge.target.node, edge.source.node)
    try:
        sorter.prepare()
    except CycleError:
        raise Refusal("cycle", "The clipboard holds a node that would need its own result") from None

"""Adding nodes to a behavior's graph, and connecting them."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from editor.commands.base import Creating
from editor.commands.properties import set_props
from editor.commands.siblings import last_place
from editor.commands.targets import of_kind
from editor.history.edit import Edit
from editor.model.graph_nodes import NODE_TYPES, PortType, fits
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal, quoted
from editor.scene.graphs import Edge, End, edges_at, feeding, input_of, output_of, refuse_too_large_graph

NodeKind = Annotated[str, Meta(extra_json_schema={"enum": list(NODE_TYPES)})]

_CARRIES: Mapping[PortType, str] = {
    "flow": "the flow",
    "number": "a number",
    "bool": "true or false",
    "text": "text",
    "object": "an object",
    "any": "a value",
}


class CreateNode(Creating, tag="create_node"):
    """`props` holds its settings, the values of unconnected inputs, and its spot as `left` and `top`."""

    behavior: Id
    kind: NodeKind
    props: Props = {}


class Connect(Creating, tag="connect"):
    """Lead an edge from an output to an input. A flow output and a value input have one edge, which this replaces."""

    from_node: Id
    from_port: str
    to_node: Id
    to_port: str


def create_node(edit: Edit, command: CreateNode) -> str:
    behavior = of_kind(edit.document, command.behavior, "behavior")
    node = add_node(edit, edit.new_id(command.new_id), behavior, command.kind)
    refuse_too_large_graph(edit.document, behavior.id, edit.limits)
    set_props(edit, node.id, command.props)
    return f"Add {edit.document[node.id].name} to {behavior.name}"


def connect(edit: Edit, command: Connect) -> str:
    document = edit.document
    source, target = End(command.from_node, command.from_port), End(command.to_node, command.to_port)
    edge = checked_edge(edit, edit.new_id(command.new_id), source, target)
    behavior = str(document[source.node].place.owner)
    rivals = [other for other in edges_at(document, (source if edge.flow else target).node) if other.seat == edge.seat]
    if not rivals or (rivals[-1].source, rivals[-1].target) != (source, target):
        with edit.tied():
            add_edge(edit, edge)
            for rival in rivals:
                edit.remove(rival.id)
        refuse_too_large_graph(document, behavior, edit.limits)
        if not edge.flow and target.node in feeding(document, source.node):
            raise Refusal("cycle", f"{document[target.node].name} would need its own result")
    return f"Connect {document[source.node].name} to {document[target.node].name}"


def add_node(edit: Edit, new_id: Id, behavior: Record, kind: str) -> Record:
    if kind not in NODE_TYPES:
        raise Refusal("invalid_value", f"There is no kind of node called {quoted(kind)}")
    return edit.add(new_id, "graph_node", kind, last_place(edit, "graph_node", behavior.id), {})


def checked_edge(edit: Edit, new_id: Id, source: End, target: End) -> Edge:
    giver, taker = (of_kind(edit.document, end.node, "graph_node") for end in (source, target))
    if giver.place.owner != taker.place.owner:
        raise Refusal("invalid_value", f"{giver.name} and {taker.name} are nodes of different behaviors")
    output, taken = output_of(giver, source.port), input_of(taker, target.port)
    if output is None:
        raise Refusal("invalid_value", f"{giver.name} has no output {quoted(source.port)}")
    if taken is None:
        raise Refusal("invalid_value", f"{taker.name} has no input {quoted(target.port)}")
    if not fits(output.type, taken.type):
        gives, takes = _CARRIES[output.type], _CARRIES[taken.type]
        raise Refusal("wrong_kind", f"{giver.name} gives {gives} there, but {taker.name} takes {takes}")
    return Edge(new_id, source, target, output.type == "flow")


def add_edge(edit: Edit, edge: Edge) -> None:
    """It is named for its ends, since the history speaks of it long after they are gone."""
    giver, taker = edit.document[edge.source.node], edit.document[edge.target.node]
    props = {
        "name": f"{giver.name} → {taker.name}"[: edit.limits.name_length],
        "from_node": giver.id,
        "from_port": edge.source.port,
        "to_node": taker.id,
        "to_port": edge.target.port,
    }
    edit.add(edge.id, "edge", "edge", last_place(edit, "edge", giver.place.owner), props)
